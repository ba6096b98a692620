<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>The frame of Bouillotte</title>
        <title type="short">Editors' supplement to Bouillotte</title>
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
          These are the editors' words, and no source's. They give what Burger's quotations on Bouillotte
          leave out. Blinds and premiums for a brelan are not included.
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
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.players" ana="#definition">
        Four sit at the table, the first four named. Any others, up to eight in all, wait for a seat in the
        order named. A player who gives up his seat does not come back.
        <note type="basis" resp="#editors">
          Burger speaks of a décavé and three other players. The order of waiting and the limit are the
          editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.pack" ana="#definition">
        The pack has 20 cards: the ace, king, queen, nine and eight of each suit. On other readings it has 24,
        with the tens, or 28, with the tens and the jacks. The cards rank from the ace down.
        <note type="basis" resp="#editors">
          The article Bouillotte of the French Wikipedia gives 20, and adpoker.fr 28, as reported; not
          collated. The Encyclopædia Britannica of 1911 gives 24.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.next-dealer" ana="#procedure">
        The deal passes to the next seat. The game has no set length.
        <note type="basis" resp="#editors">
          Unverified: it is the custom of most round games.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.ante" ana="#payment">
        Before the deal each player puts 1 jeton into the pool. If all pass, the pool stays for the next deal.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte, gives the ante. That the pool stays is
          unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.deal" ana="#procedure">
        Each player is dealt three cards, and the next is turned up.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.speech" ana="#procedure">
        From the eldest hand, each in turn passes or stakes. A player who passes is out of the deal. Speech
        goes round until all who stay in have staked alike.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte, has each player bet, call, raise or drop
          out. That a pass is final is the editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.stake" ana="#obligation">
        A player who stays in opens the betting, or else covers or raises the highest stake.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.limit" ana="#prohibition">
        Nobody stakes more than he has, nor more than any player who is still in has. A player whose ante was
        his last jeton must pass, and sets no limit.
        <note type="basis" resp="#editors">
          The editors' own choice, so that everyone who stays in can cover.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.pool" ana="#payment">
        A player whom nobody covers wins without showing. Otherwise the hands are shown. The winner takes the
        pool and all the stakes.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte, has the best hand win. The rest is
          unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.point" ana="#definition">
        Where nobody still in has a brelan, each suit is counted over the four hands and the turn-up: 11 for
        an ace, 10 for a court card, and the rest at their pips. Whoever takes the richest suit wins.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte, gives the values. Counting the turn-up is
          unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.brelan" ana="#definition">
        A brelan, three cards of one rank in the hand, beats any point. One that matches the turn-up beats all
        others, and then the higher rank wins.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bouillotte.favori" ana="#definition">
        A pair that matches the turn-up counts as a brelan too, but is below any that is held in the hand.
        <note type="basis" resp="#editors">
          The Encyclopædia Britannica of 1911, article Bouillotte, calls it the favori. In force only under
          the reading that asks for it.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
