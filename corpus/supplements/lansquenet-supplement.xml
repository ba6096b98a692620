<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What Burger's Lansquenet lacks</title>
        <title type="short">Editors' supplement to Lansquenet</title>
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
          These are the editors' words, and no source's. They complete Lansquenet, of which only fragments of
          Burger's account survive here.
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
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.pack" ana="#definition">
        Four to twelve coupeurs play with one pack of 52 cards, in which only the rank matters.
        <note type="basis" resp="#editors">
          Diderot's Encyclopédie, article Lansquenet, and salondesjeux.fr, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.seats" ana="#obligation">
        The same players keep their places throughout.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.layout" ana="#procedure">
        The dealer turns one card for each of the other coupeurs, from his right, and this is that player's
        carte droite. He turns the next for himself, and one more, the réjouissance. Every card is dealt and
        drawn face up.
        <note type="basis" resp="#editors">
          Diderot's Encyclopédie, article Lansquenet, and salondesjeux.fr, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.stake" ana="#payment">
        Each carte droite carries the stake that the players have agreed, and is won or lost at evens.
        <note type="basis" resp="#editors">
          Diderot's Encyclopédie, article Lansquenet, and salondesjeux.fr, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.bets" ana="#permission">
        Anyone but the dealer may stake on the réjouissance and, while the deal lasts, on any card in the row
        that is not the dealer's and has not been paired.
        <note type="basis" resp="#editors">
          Stakes on the réjouissance are from Diderot's Encyclopédie, as reported; not collated. The rest is
          the editors' inference from Burger, whose punters have money on the cards drawn.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.double" ana="#procedure">
        When a rank comes again in the dealing, the earlier card is paired and loses. The later one stands at
        its own stake or, if it is the dealer's, remains his.
        <note type="basis" resp="#editors">
          The editors' own choice, which carries Burger's rule for the drawing back into the dealing.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.double.stake" ana="#payment">
        A carte droite of the same rank as an earlier one carries double the stake.
        <note type="basis" resp="#editors">
          Diderot's Encyclopédie, article Lansquenet, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.rejouissance-pairs" ana="#procedure">
        If the réjouissance has the rank of the dealer's card, he has brought his own card, and loses at once.
        <note type="basis" resp="#editors">
          The editors' own choice, from Burger's rule on the dealer's own card.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.draw" ana="#procedure">
        The dealer alone draws, a card at a time, until he brings the rank of his own card or no stake is
        left.
        <note type="basis" resp="#editors">
          Diderot's Encyclopédie, article Lansquenet, and salondesjeux.fr, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.deal-passes" ana="#procedure">
        Unless the dealer keeps it, the deal passes to the player on his right.
        <note type="basis" resp="#editors">
          Burger implies that the deal passes. Its direction is the usual one in French games; unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="lansquenet.dealer-unknown" ana="#permission">
        Where a log does not show how a deal ended, any player may be the next dealer. Until the log shows
        who it is, anyone may stake.
        <note type="basis" resp="#editors">
          The editors' own choice, for incomplete logs. It is no rule of play.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
