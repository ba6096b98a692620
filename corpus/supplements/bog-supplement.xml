<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What the dictionary's Bog implies or lacks</title>
        <title type="short">Editors' supplement to Bog</title>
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
          These are the editors' words, and no source's. They complete the dictionary's Bog, whose beginning
          is lost.
        </p>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="prohibition"><catDesc>What a player must not do.</catDesc></category>
          <category xml:id="definition"><catDesc>What a thing is, or how things rank.</catDesc></category>
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="bog.players" ana="#definition">
        From three to ten may play.
        <note type="basis" resp="#editors">
          The entry provides for 7 to 10 players, and speaks of fewer than 5. The least number is that of the
          modern copy's closing note.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.deal.pack" ana="#definition"
        source="../dictionary.xml#bog.deal.talon">
        Seven to ten players use the pack of 52 cards, the only one that leaves the talons given.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.deal.agreed" ana="#definition">
        Three, four, five or six players agree on the pack and on the size of the hands.
        <note type="basis" resp="#editors">
          What the entry gave for them is lost, so no figure is supplied.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.deal.next" ana="#procedure">
        The deal passes to the next player. The game has no set length.
        <note type="basis" resp="#editors">
          Unverified: what survives of the entry describes one deal.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.ranks" ana="#definition">
        The cards rank from the king down, and the ace is lowest: in a short pack it is followed by the lowest
        rank that remains. On another reading the ace is highest, and follows the king.
        <note type="basis" resp="#editors">
          That a king ends a run suggests the low ace. The page on Bog at adpoker.fr agrees, as reported; not
          collated. The high ace is unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.stake.places" ana="#procedure">
        The first player named sits before the first pictured compartment, and the others follow round the
        board. The sixth sits before the bog.
        <note type="basis" resp="#editors">
          The editors' convention, since a log does not say how the board lay.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.board.stays" ana="#procedure"
        source="../dictionary.xml#bog.end.board-card-left">
        What is not won stays on the board for the next deal.
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.pair" ana="#definition"
        source="../dictionary.xml#bog.bog
          ../dictionary.xml#bog.misti
          ../dictionary.xml#bog.brelan">
        A bog is two cards of the same rank.
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.two-bogs" ana="#definition"
        source="../dictionary.xml#bog.rank.misti">
        Two bogs in one hand beat a single bog.
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.betting.level" ana="#procedure"
        source="../dictionary.xml#bog.betting.withdraw">
        After a raise, speech goes round again until all who stay in have staked alike.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.betting.means" ana="#prohibition">
        Nobody stakes in the betting more jetons than he has left. Whatever else falls due is owed, whether he
        has it or not.
        <note type="basis" resp="#editors">
          The editors' own choice. The entry gives the players equal holdings, and does not say what happens
          when one runs out.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.betting.needs-a-pair" ana="#prohibition">
        Only a player who holds at least a bog may bogue.
        <note type="basis" resp="#editors">
          Unverified, and in force only under the reading that asks for it. The entry speaks of fearing a
          stronger bog than one's own.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.play.first-lead" ana="#procedure"
        source="../dictionary.xml#bog.play.run
          ../dictionary.xml#bog.betting.turn">
        The first card is played by the eldest hand, whom the entry calls the first.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="bog.play.winner-leads" ana="#procedure">
        The first card is played by the winner of the bog or, if nobody won it, by the eldest hand.
        <note type="basis" resp="#editors">
          Unverified, and in force only under the reading that takes the first to mean the winner.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="bog.end.play-stops" ana="#procedure"
        source="../dictionary.xml#bog.end.first-out">
        The play stops as soon as a player is rid of his last card.
      </seg></p>
    </body>
  </text>
</TEI>
