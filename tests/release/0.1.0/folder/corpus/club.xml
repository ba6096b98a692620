<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>Règles du cercle (model-made)</title>
        <respStmt xml:id="suggester">
          <resp>Suggestions that nobody has accepted yet, made by rule</resp>
          <name>referee annotate</name>
        </respStmt>
        <respStmt xml:id="editors">
          <resp>Any corrections that came with the imported file</resp>
          <name>The editors of club.txt</name>
        </respStmt>
        <respStmt xml:id="editor-1"><resp>Corrections and labels</resp><name>model</name></respStmt>
      </titleStmt>
      <publicationStmt>
        <publisher>model</publisher>
        <availability status="unknown"><p>The rights have not been looked into.</p></availability>
      </publicationStmt>
      <sourceDesc>
        <bibl>
          <idno type="seed">club.txt</idno>
          <note>Imported from club.txt, read as utf-8.</note>
        </bibl>
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <appInfo>
        <application ident="referee" version="1"><label>The format of this file</label></application>
      </appInfo>
      <editorialDecl>
        <p>Every character of the seed is kept. Leave out <gi>corr</gi>, <gi>reg</gi>, <gi>expan</gi>,
        <gi>supplied</gi>, <gi>desc</gi> and any <gi>note</gi> with a <att>resp</att>, and what remains of the
        text is the seed, a run of white space counting as one space.</p>
        <p>Headings, page furniture and broken words were found by rule. A clause whose <att>resp</att> is
        the suggester has been seen by nobody: its bounds and its kind are guesses.</p>
      </editorialDecl>
      <refsDecl>
        <citeStructure unit="clause" match="//seg[@type='clause']" use="@xml:id"/>
      </refsDecl>
      <classDecl>
        <taxonomy xml:id="kinds">
          <category xml:id="obligation"><catDesc>obligation</catDesc></category>
          <category xml:id="prohibition"><catDesc>prohibition</catDesc></category>
          <category xml:id="permission"><catDesc>permission</catDesc></category>
          <category xml:id="definition"><catDesc>definition</catDesc></category>
          <category xml:id="payment"><catDesc>payment</catDesc></category>
          <category xml:id="penalty"><catDesc>penalty</catDesc></category>
          <category xml:id="procedure"><catDesc>procedure</catDesc></category>
          <category xml:id="advice"><catDesc>advice</catDesc></category>
          <category xml:id="history"><catDesc>history</catDesc></category>
          <category xml:id="heading"><catDesc>heading</catDesc></category>
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text xml:lang="fr"><body>
<div type="section" n="RÈGLES DU CERCLE">
<head><lb n="1"/><surplus reason="not-a-clause" n="club.1" ana="#heading" resp="#editor-1">RÈGLES DU CERCLE</surplus></head>
<p><lb n="3"/><label>1.</label> <seg type="clause" xml:id="club.must-trump" ana="#obligation" resp="#editor-1">Celui qui n'a pas de la couleur demandée est tenu de couper, s'il a de l'atout.</seg></p>
<p><lb n="4"/><label>2.</label> <seg type="clause" xml:id="club.first-lead" ana="#prohibition" resp="#editor-1">Il est interdit d'entamer atout à la première levée.</seg></p>
<p><lb n="5"/><label>3.</label> <seg type="clause" xml:id="club.patron" ana="#definition" resp="#editor-1">Le roi d'atout s'appelle le patron.</seg></p>
<p><lb n="6"/><label>4.</label> <seg type="clause" xml:id="club.fine" ana="#payment" resp="#editor-1">Celui qui joue le <choice><sic>palron</sic><corr cert="high" resp="#editor-1">patron</corr></choice> paie 2 fiches à chacun de ses adversaires;</seg> <seg type="clause" xml:id="club.forced" ana="#payment" resp="#editor-1">il ne paie rien s'il n'avait pas d'autre carte à jouer.</seg></p>
<p><lb n="7"/><label>5.</label> <seg type="clause" xml:id="club.knock" ana="#penalty" resp="#editor-1">Chacun peut frapper une fois avant la première carte, et chaque coup frappé double l'amende.</seg></p>
<p><lb n="8"/><label>6.</label> <seg type="clause" xml:id="club.8" ana="#definition" cert="low" resp="#suggester">Le cercle ferme à minuit.</seg></p>
</div>
</body></text>
</TEI>
