<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What Burger's Vingt-et-un lacks</title>
        <title type="short">Editors' supplement to Vingt-et-un</title>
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
          These are the editors' words, and no source's. They complete Vingt-et-un, of which only fragments of
          Burger's account survive here.
        </p>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="obligation"><catDesc>What a player must do.</catDesc></category>
          <category xml:id="prohibition"><catDesc>What a player must not do.</catDesc></category>
          <category xml:id="definition"><catDesc>What a thing is, or how things rank.</catDesc></category>
          <category xml:id="payment"><catDesc>Who stakes, pays or takes what.</catDesc></category>
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.pack" ana="#definition">
        A banker and at least one other player, so from two up to twenty in all, play with two packs of 52
        cards.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated. The upper limit is the editors' own.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.seats" ana="#obligation">
        The same players keep their places throughout.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.counters" ana="#obligation">
        A player who still has counters takes no fresh ones.
        <note type="basis" resp="#editors">
          The editors' own choice: Burger allows a new stake only to a player who has lost his.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.loan" ana="#prohibition">
        Nobody lends more counters than he has.
        <note type="basis" resp="#editors">
          The editors' own choice: Burger's lender is one of the rich players.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.deal" ana="#procedure">
        Each player is dealt two cards. No one chooses his own bet or splits a pair.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.values" ana="#definition">
        A court card counts ten, and a numeral its pips. An ace counts one, or eleven if that does not take
        the hand above twenty-one.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.turn" ana="#procedure">
        From the banker's right, each player in turn draws as many cards as he likes and then stands. One who
        has twenty-one need not say that he stands, though it does no harm.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated. The last sentence is the editors' own.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.bust" ana="#definition">
        A hand of more than twenty-one is bust, and is thrown in. No other hand is.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.bust.pays" ana="#payment">
        A player who busts pays the banker one jeton, whatever the banker then draws.
        <note type="basis" resp="#editors">
          The editors' own choice. It explains why Burger's bust players neither give nor get anything when
          the banker has drawn.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.natural.tie" ana="#payment">
        A player who is dealt twenty-one pays nothing to a banker who is dealt it too.
        <note type="basis" resp="#editors">
          jeu-casino.com, on the game of 21, as reported; not collated. Burger makes no such exception.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.cards-shown" ana="#obligation">
        A player shows only the cards that he was dealt and those that the log has him draw.
        <note type="basis" resp="#editors">
          The editors' own choice: Burger says only that the cards are laid on the table.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.none-left" ana="#procedure">
        When every player has retired or bust, the round can be paid, whether or not the banker goes on to draw.
        <note type="basis" resp="#editors">
          The editors' own choice: nothing then hangs on his cards.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.banker-stands" ana="#payment">
        If the banker stands below twenty-one, he and each player still in compare their points. The lower
        pays the higher one jeton, and equal points pay nothing.
        <note type="basis" resp="#editors">
          The editors' own choice, which extends Burger's payments for the banker's twenty-one.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="vingt-et-un.bank" ana="#procedure">
        The bank passes to the right after each round, unless the players agree that the banker keeps it.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
