<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What Burger's Bésigue lacks</title>
        <title type="short">Editors' supplement to Bésigue</title>
        <respStmt xml:id="editors">
          <resp>Wording and labels, all model-made</resp>
          <name>The editors of referee (a language model)</name>
        </respStmt>
      </titleStmt>
      <publicationStmt>
        <publisher>referee</publisher>
        <availability status="free"><p>The project's own work, under its licence.</p></availability>
      </publicationStmt>
      <sourceDesc>
        <p>
          These are the editors' words, and no source's. They make a whole game of the quotations from Burger
          on Bésigue.
        </p>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="obligation"><catDesc>What a player must do.</catDesc></category>
          <category xml:id="prohibition"><catDesc>What a player must not do.</catDesc></category>
          <category xml:id="permission"><catDesc>What a player may do, or need not do.</catDesc></category>
          <category xml:id="definition"><catDesc>What a thing is, or how things rank.</catDesc></category>
          <category xml:id="payment"><catDesc>Who stakes, pays or takes what.</catDesc></category>
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.pack" ana="#definition">
        Two or three play, with a pack of 32 cards for each. The cards rank ace, ten, king, queen, jack, nine,
        eight, seven. The deal passes to the right.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated. The third pack is from general knowledge, and unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.seats" ana="#obligation">
        The same players keep their places throughout.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.turn-up" ana="#procedure">
        The card after the hands is turned up, and its suit is trumps. It lies under the talon and is the last
        to be drawn.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.trick" ana="#definition">
        A trick goes to the highest trump in it or, failing one, to the highest card of the suit led; of twin
        cards, to the first played. Its winner leads to the next.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.strict" ana="#obligation">
        A player who is not free to renounce must follow suit, and beat the best card if he can. Having none
        of the suit, he must trump.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.meld" ana="#procedure">
        While the talon lasts, the winner of a trick may show one meld from his hand before he draws. He
        scores it at once, and keeps the cards to play.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.marriage" ana="#payment">
        The king and queen of a suit are a marriage, and score 20, or 40 in trumps.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.besigue" ana="#payment">
        The queen of spades and the jack of diamonds are bésigue, and score 40. Two of each are double
        bésigue, and score 500.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.fours" ana="#payment">
        Any four aces score 100, four kings 80, four queens 60 and four jacks 40.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.quinte" ana="#payment">
        The ace, ten, king, queen and jack of trumps score 250.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.no-reuse" ana="#prohibition">
        No card serves twice in one kind of meld.
        <note type="basis" resp="#editors">
          General knowledge of the game; unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.no-reuse.double" ana="#permission">
        A bésigue already scored may yet serve in a double bésigue.
        <note type="basis" resp="#editors">
          General knowledge of the game; unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.seven" ana="#permission">
        The winner of a trick may, before he draws, give the seven of trumps for the turn-up, unless that is a
        seven. This is not his meld.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated. The timing is the editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.seven.points" ana="#payment">
        The seven of trumps scores 10 for the dealer who turns it up, or for the player who gives it for the
        turn-up.
        <note type="basis" resp="#editors">
          The Bésigue of Boussac's Encyclopédie des jeux de cartes (1896) and of jeuxdecartes.net, as
          reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.last-trick" ana="#payment">
        The last trick scores 10.
        <note type="basis" resp="#editors">
          The rules of Bésigue at cosmovisions.com, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.brisques" ana="#payment">
        When all the cards are played, each scores 10 for each ace and each ten in his tricks. These are the
        brisques. Some count an ace as 11.
        <note type="basis" resp="#editors">
          The rules of Bésigue at zpag.net and, for the ace of 11, Boussac's Encyclopédie des jeux de cartes
          (1896), as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.game" ana="#procedure">
        The game is 1000. If several have reached it when a deal ends, the highest wins; if they are level
        there is another deal.
        <note type="basis" resp="#editors">
          The figure is from the rules of Bésigue at adpoker.fr, as reported; not collated. The rest is the
          editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="besigue.out" ana="#procedure"
        source="../burger.xml#besigue.near-game">
        A player who reaches game by a meld or a seven wins at once, and the brisques are not counted.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="besigue.stake" ana="#payment">
        If a stake is agreed, whoever loses the game pays it to the winner.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
