<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What is lost of the dictionary's Reversis</title>
        <title type="short">Editors' supplement to Reversis</title>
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
          These are the editors' words, and no source's. Only the end of the entry survives. They give the
          game that it presupposes, from other accounts, which do not all describe one variant.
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
      <p><seg type="clause" subtype="supplied" xml:id="reversis.pack" ana="#definition">
        Four play, with a pack that has no tens. The cards rank A K Q J 9 8 7 6 5 4 3 2, and the jack of
        hearts is the quinola.
        <note type="basis" resp="#editors">
          Four players and 48 cards follow from the entry. The ranks are those of Règles du jeu de Reversis
          (The Hague, 1785), and the quinola that of the Encyclopédie, volume 14, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.counters" ana="#definition">
        Fiches and jetons are counted apart, unless the players agree how many fiches a jeton is worth. Then
        all is reckoned in fiches.
        <note type="basis" resp="#editors">
          The editors' own choice. The entry's rate is lost, and other accounts disagree.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.paying" ana="#obligation">
        A player pays what is due in the counter in which it is due, or else at the agreed rate.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.stakes" ana="#payment">
        Each player puts 2 jetons in the basket whenever it is empty, and the dealer adds 1 at every deal,
        unless he is only dealing again.
        <note type="basis" resp="#editors">
          From the rules at adpoker.fr, as reported; not collated. That a redeal needs no new stake is the
          editors' choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.dealer" ana="#procedure">
        The dealer alone deals, and the deal passes to the next player.
        <note type="basis" resp="#editors">
          Règles du jeu de Reversis (The Hague, 1785), as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="reversis.void-deal" ana="#procedure"
        source="../reversis.xml#reversis.art2.exposed-card
          ../reversis.xml#reversis.art3.misdeal
          ../reversis.xml#reversis.art4.late-misdeal">
        A deal that is lost, or that must be dealt again, is void and is not played.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.exchange" ana="#procedure">
        Before the play each player but the dealer either discards one card and takes his card from the talon,
        or keeps his hand and may look at that card. The dealer discards one. The discards and the cards not
        taken go under the basket.
        <note type="basis" resp="#editors">
          Règles du jeu de Reversis (The Hague, 1785), as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.tricks" ana="#procedure">
        The eldest hand leads. There are no trumps: the highest card of the suit led takes the trick, and its
        winner leads to the next.
        <note type="basis" resp="#editors">
          From the article Reversis at sapere.it and the Encyclopédie, volume 14, as reported; not collated.
          That the winner leads is unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.wrong-hand" ana="#procedure">
        A deal is played out though a hand has the wrong size. A twelfth card is never played. A player with
        no card left misses the last trick, and his lead passes on.
        <note type="basis" resp="#editors">
          The editors' own choice, to give effect to articles 7, 9 and 10.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.wrong-hand.void" ana="#penalty">
        Nothing but the stakes and the fines is paid for a deal in which a hand had the wrong size.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated. In force only under
          the reading that voids the deal.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.opposite" ana="#payment">
        Players who sit opposite pay each other double.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.partie.points" ana="#definition">
        In a player's tricks an ace counts 4, a king 3, a queen 2 and a jack 1.
        <note type="basis" resp="#editors">
          Règles du jeu de Reversis (The Hague, 1785), as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.partie.price" ana="#definition">
        The partie is worth 4 fiches and the points under the basket: 4 for an ace, 3 for a king, 2 for a
        queen and 1 for a jack, but 5 for the ace of diamonds and 4 for the quinola.
        <note type="basis" resp="#editors">
          Règles du jeu de Reversis (The Hague, 1785), as reported; not collated. That it is paid in fiches is
          unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.partie" ana="#payment">
        The player with most points pays the partie to the one with fewest. Between equals, the one with fewer
        tricks stands better, and then the one who dealt more lately.
        <note type="basis" resp="#editors">
          From the article Reversis at sapere.it, and for the winner's ties Hoyle's Games, Improved and
          Enlarged, pp. 284-288, as reported; not collated. The loser's ties are unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.partie.barred" ana="#procedure">
        If the best player may not win the partie, it goes to the next best who may.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.consolations" ana="#payment">
        An ace is worth a consolation of 1 fiche, the ace of diamonds 2, and the quinola 1 jeton; in the last
        trick, double. If the card is placed on another suit, the winner of the trick pays its player. If it
        is forced, by following suit, the other three each pay the leader. If it is led, its player pays the
        winner of the partie.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.remise" ana="#payment">
        A player who places the quinola draws the remise, which is all that the basket holds. One whose
        quinola is forced or led makes the remise, by putting in as much.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, without its limit on the remise, as reported; not
          collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.remise.fines" ana="#definition">
        The fines of a deal are no part of its remise. On another reading, those paid before the quinola is
        played are part of it.
        <note type="basis" resp="#editors">
          The editors' own choice.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.undertaken" ana="#definition">
        A player who takes the first nine tricks has undertaken the reversis, and the partie is not paid. If
        he takes the rest too, he has made it; otherwise the first to take one has broken it.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.made" ana="#payment">
        Each opponent pays 16 fiches for a reversis made, the one opposite paying double as always.
        <note type="basis" resp="#editors">
          The entry's 64 fiches, divided by the editors in the proportions of Hoyle's Games, Improved and
          Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.broken" ana="#payment">
        The undertaker pays the breaker 64 fiches, which are never doubled.
        <note type="basis" resp="#editors">
          The sum is the entry's whole reversis. That the undertaker pays it is from Hoyle's Games, Improved
          and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.a-la-bonne" ana="#definition">
        A reversis is broken à la bonne in the tenth or the eleventh trick or, on another reading, in the
        eleventh alone.
        <note type="basis" resp="#editors">
          The editors' inference from article 9, which pays a breaker who has only ten cards. The eleventh
          alone is from Hoyle's Games, Improved and Enlarged, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.quinola" ana="#payment">
        If the undertaker played the quinola in the first nine tricks, he draws the remise when he succeeds
        and makes it when he fails. Otherwise he does neither.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.reversis.consolations" ana="#payment">
        No consolation is paid in a deal where a reversis is undertaken. On another reading, only those that
        the undertaker would pay are cancelled, and only if he succeeds.
        <note type="basis" resp="#editors">
          The editors' extension of what the entry says of the remise and of the espagnolette's forced
          quinola. The other reading is from Hoyle's Games, Improved and Enlarged, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.espagnolette.hand" ana="#definition">
        The espagnolette is a hand with four of these cards: the aces and the quinola.
        <note type="basis" resp="#editors">
          From the article Reversis at sapere.it, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.espagnolette.privilege" ana="#permission">
        Its holder need not follow suit in the first nine tricks or, on another reading, in all eleven. On one
        reading, the ace, king or queen of hearts led still draws his quinola, if it is his only heart.
        <note type="basis" resp="#editors">
          The nine tricks are from the article Reversis at sapere.it, and the eleven from Hoyle's Games,
          Improved and Enlarged, as reported; not collated. Article 13 confirms that he may renounce. That a
          high heart draws the quinola is the editors' wording of a rival reading of the entry.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.espagnolette.status" ana="#definition">
        The holder takes on the rights and debts of the espagnolette only by renouncing or, on another
        reading, as soon as he holds it.
        <note type="basis" resp="#editors">
          The editors' own choice; unverified.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="reversis.espagnolette.partie" ana="#payment">
        While he keeps his rights, the espagnolette wins the partie. If he loses them he pays it, has nothing
        for the cards that he placed, and makes the remise for his quinola.
        <note type="basis" resp="#editors">
          Hoyle's Games, Improved and Enlarged, pp. 284-288, as reported; not collated.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
