<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>What the dictionary's Revertier leaves to trictrac</title>
        <title type="short">Editors' supplement to Revertier</title>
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
          These are the editors' words, and no source's. They spell out what the entry takes for granted, or
          leaves to the rules of trictrac.
        </p>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="obligation"><catDesc>What a player must do.</catDesc></category>
          <category xml:id="prohibition"><catDesc>What a player must not do.</catDesc></category>
          <category xml:id="definition"><catDesc>What a thing is, or how things rank.</catDesc></category>
          <category xml:id="procedure"><catDesc>How the game goes, and in what order.</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.men" ana="#definition">
        Each player has fifteen men, and moves only his own. Men of both sides never stand on one point.
        <note type="basis" resp="#editors">
          The number is that of the article Revertier in the Encyclopédie, volume 14, as reported; not
          collated. The rest is taken for granted in games of tables.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="implied" xml:id="revertier.turns" ana="#obligation"
        source="../reversis.xml#revertier.first-throw
          ../reversis.xml#revertier.call-and-play
          ../reversis.xml#revertier.out-of-play">
        The players take turns until the game ends. Each throws once, and plays that throw before the other
        throws.
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.closed-point" ana="#prohibition">
        Any point on which two or more opposing men stand is closed, as the opposing pile is. A man may
        neither stop on it nor touch it in passing.
        <note type="basis" resp="#editors">
          The rule of Verquere, a kindred game, in the Ludii games library, as reported; not collated. The
          entry speaks of open passages and of uncovered men, and defines neither.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.most-numbers" ana="#obligation">
        A throw is played in a way that uses as many of its numbers as can be used.
        <note type="basis" resp="#editors">
          The rule of Swedish Tables, a kindred game, at bkgm.com, as reported; not collated. That trictrac is
          here meant to supply it is the editors' inference.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.higher-number" ana="#obligation">
        Where either number can be played but not both, the higher is played.
        <note type="basis" resp="#editors">
          The usual rule in games of tables; unverified for Revertier.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.large-number" ana="#procedure">
        A number that brings a man exactly to the edge may bear him off, or be played inside the table. A
        number larger than is needed bears off only the rearmost man.
        <note type="basis" resp="#editors">
          Guiton, Traité complet du jeu de trictrac (1822), chapter VII, as reported; not collated.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.inside-first" ana="#obligation">
        A number that can be played inside the table is played there. One that cannot bears a man off: if it
        is larger than is needed, only the rearmost.
        <note type="basis" resp="#editors">
          Unverified, and in force only under the reading that asks for it.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.exact-number" ana="#prohibition">
        A man is borne off only by a number that brings him exactly to the edge.
        <note type="basis" resp="#editors">
          Unverified, and in force only under the reading that asks for it.
        </note>
      </seg></p>
      <p><seg type="clause" subtype="supplied" xml:id="revertier.deadlock" ana="#procedure">
        When no throw would let either player move, the game ends and is not scored.
        <note type="basis" resp="#editors">
          The editors' own choice. The entry's rules allow such a position, and it does not say what follows.
        </note>
      </seg></p>
    </body>
  </text>
</TEI>
