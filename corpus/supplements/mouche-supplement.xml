<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What Burger's Mouche lacks</title>
        <title type="short">Editors' supplement to Mouche</title>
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
          These are the editors' words, and no source's. They make a whole game of Burger's fragments on
          Mouche.
        </p>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="obligation"><catDesc>What a player must do.</catDesc></category>
          <category xml:id="permission"><catDesc>What a player may do, or need not do.</catDesc></category>
          <category xml:id="definition"><catDesc>What a thing is, or how things rank.</catDesc></category>
          <category xml:id="payment"><catDesc>Who stakes, pays or takes what.</catDesc></category>
          <category xml:id="penalty"><catDesc>What a fault costs.</catDesc></category>
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.players" ana="#obligation">
        Three to six play, and keep their places. Play goes to the right.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.pack" ana="#definition">
        The pack has 32 cards for three players, and four more for each further player, the highest ranks
        being used.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.ranks" ana="#definition">
        The cards rank king, queen, jack, ace, ten, nine, eight, seven, six, five, four.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated. Burger's example of heading a trick needs this order of the first four.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.deal" ana="#procedure">
        Each player is dealt five cards. The next is turned up, and its suit is trumps.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.next-dealer" ana="#procedure">
        The deal passes to the right.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.speaking" ana="#procedure">
        Each player speaks once, in turn from the dealer's right: he passes, stands or exchanges.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated. Burger's second way of not drawing is lost, and was probably to pass.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.talon" ana="#obligation">
        A player exchanges no more cards than he holds, or than the talon has left.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.flush-shown" ana="#procedure">
        A player who has not passed may show his mouche before the first lead, and another may answer with his
        own. The deal is then not played.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated. The limit of time is the editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.flush-rank" ana="#definition">
        Between mouches, that in trumps prevails, then that with the most pips, a court card or an ace
        counting ten, and then the elder hand's.
        <note type="basis" resp="#editors">
          General knowledge of the game; unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.flush-wins" ana="#payment">
        The mouche that prevails takes the corbeille.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.lone-player" ana="#payment">
        The cards are played only if two or more stay in. A player who stays in alone takes the corbeille, and
        if all pass it remains.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.first-lead" ana="#procedure">
        The first player from the dealer's right who has stayed in leads.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.trick" ana="#definition">
        A trick goes to the highest trump in it or, failing one, to the highest card of the suit led. Its
        winner leads to the next.
        <note type="basis" resp="#editors">
          The accounts of Mouche at adpoker.fr, jeux-de-cartes.com and salondesjeux.fr, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.any-trump" ana="#permission">
        When a trick is already trumped, a player who cannot follow suit may give any trump.
        <note type="basis" resp="#editors">
          The editors' own choice. Burger asks only that he should trump.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.overtrump" ana="#obligation">
        When a trick is already trumped, a player who cannot follow suit must overtrump if he can, or else he
        underplays.
        <note type="basis" resp="#editors">
          The editors' own choice. It extends Burger's rule on underplaying.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.trick-value" ana="#payment">
        The corbeille is divided into five exact parts, and each trick earns one of them.
        <note type="basis" resp="#editors">
          The game of mouche in Balzac's Béatrix, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="mouche.whole-corbeille" ana="#penalty">
        A player who is condemned to a mouche pays as much as the corbeille held for that deal.
        <note type="basis" resp="#editors">
          The game of mouche in Balzac's Béatrix, as reported; not collated.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
