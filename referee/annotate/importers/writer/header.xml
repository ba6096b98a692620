<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt>
        <title>{{ title }}</title>
        <respStmt xml:id="suggester">
          <resp>Suggestions that nobody has accepted yet, made by rule</resp>
          <name>referee annotate</name>
        </respStmt>
        <respStmt xml:id="editors">
          <resp>Any corrections that came with the imported file</resp>
          <name>The editors of {{ file }}</name>
        </respStmt>
      </titleStmt>
      <publicationStmt>
        <publisher>{{ who }}</publisher>
        <availability status="unknown"><p>The rights have not been looked into.</p></availability>
      </publicationStmt>
      <sourceDesc>
        <bibl>
          <idno type="seed">{{ id }}.txt</idno>
          <note>Imported from {{ file }}, read as {{ form }}.</note>
          {%- for each in about.notes %}
          <note>{{ each }}</note>
          {%- endfor %}
          {%- for each in about.credits %}
          <respStmt{% if each.id %} xml:id="{{ each.id }}"{% endif %}><resp>{{ each.work }}</resp>{% for name in each.names %}<name>{{ name }}</name>{% endfor %}</respStmt>
          {%- endfor %}
        </bibl>
        {%- if about.witnesses %}
        <listWit>
          {%- for id, words in about.witnesses.items() %}
          <witness xml:id="{{ id }}">{{ words }}</witness>
          {%- endfor %}
        </listWit>
        {%- endif %}
      </sourceDesc>
    </fileDesc>
    <encodingDesc>
      <appInfo>
        <application ident="referee" version="{{ format }}"><label>The format of this file</label></application>
      </appInfo>
      <editorialDecl>
        <p>Every character of the seed is kept. Leave out <gi>corr</gi>, <gi>reg</gi>, <gi>expan</gi>,
        <gi>supplied</gi>, <gi>desc</gi> and any <gi>note</gi> with a <att>resp</att>, and what remains of the
        text is the seed, a run of white space counting as one space. Of several readings of one place, the seed
        has the first.</p>
        <p>Headings, page furniture and broken words were found by rule. A clause whose <att>resp</att> is
        the suggester has been seen by nobody: its bounds and its kind are guesses.</p>
        {%- for each in about.methods %}
        <p>The imported file says: {{ each }}</p>
        {%- endfor %}
      </editorialDecl>
      <refsDecl>
        <citeStructure unit="clause" match="//seg[@type='clause']" use="@xml:id"/>
      </refsDecl>
      <classDecl>
        <taxonomy xml:id="kinds">
          {%- for kind in kinds %}
          <category xml:id="{{ kind }}"><catDesc>{{ kind }}</catDesc></category>
          {%- endfor %}
        </taxonomy>
      </classDecl>
    </encodingDesc>
  </teiHeader>
  <text/>
</TEI>
