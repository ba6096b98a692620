# Made by pin.py. Do not edit.
commands:
  check folder/annotations/examples/club logs --jobs 1 --format json:
    status: 2
    output:
    - file: folder/annotations/examples/club/first-lead.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: illegal
      complete: false
      findings:
      - kind: breach
        line: 4
        player: Anne
        message: Anne may not open with 3♥, a trump
        clauses:
        - {id: club.first-lead, source: club, status: stated, text: Il est interdit d'entamer atout à
            la première levée., translation: A trump may not be led to the first trick., citation: 'Règles
            du cercle (model-made), RÈGLES DU CERCLE (line 4)'}
        written: Anne plays 3♥
        instead:
        - Anne plays any card not yet seen
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: ''
        verdict: illegal
        complete: false
        tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked:
      - the rest of deal 1
      rests_on: []
      cited: {}
      scores: []
      points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
    - file: folder/annotations/examples/club/forced.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings:
      - kind: warning
        line: 7
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 3
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 1 to 0; knocks: 0, patron from Bruno'
        verdict: legal
        complete: true
        tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked:
      - the rest of the card play
      rests_on:
      - {crux: must-trump, reading: rule}
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
    - file: folder/annotations/examples/club/knock.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: illegal
      complete: false
      findings:
      - kind: breach
        line: 5
        player: Claire
        message: Claire may not knock now
        clauses:
        - {id: club.knock, source: club, status: stated, text: 'Chacun peut frapper une fois avant la
            première carte, et chaque coup frappé double l''amende.', translation: 'Each may knock once
            before the first card, and each knock doubles the fine.', citation: 'Règles du cercle (model-made),
            RÈGLES DU CERCLE (line 7)'}
        written: Anne bangs
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: '; knocks: 2'
        verdict: illegal
        complete: false
        tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked: []
      rests_on: []
      cited: {}
      scores: []
      points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
    - file: folder/annotations/examples/club/must-trump.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: illegal
      complete: false
      findings:
      - kind: breach
        line: 6
        player: Bruno
        message: Bruno cannot follow suit and must trump
        clauses:
        - {id: club.must-trump, source: club, status: stated, text: 'Celui qui n''a pas de la couleur
            demandée est tenu de couper, s''il a de l''atout.', translation: 'A player who cannot follow
            suit must trump, if he can.', citation: 'Règles du cercle (model-made), RÈGLES DU CERCLE (line
            3)'}
        written: Bruno plays 9♣
        instead:
        - Bruno plays K♥
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: '; knocks: 0'
        verdict: illegal
        complete: false
        tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked:
      - the cards that the log does not show
      rests_on:
      - {crux: must-trump, reading: rule}
      cited: {}
      scores: []
      points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
    - file: folder/annotations/examples/club/patron.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings:
      - kind: warning
        line: 8
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 3
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 1 to 0; knocks: 2, patron from Bruno'
        verdict: legal
        complete: true
        tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
        net: {Anne: 8, Bruno: -16, Claire: 8, Denis: 0}
        points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
      payments:
      - deal: 1
        from: Bruno
        to: Anne
        amount: 8
        clauses: [club.fine, club.knock]
      - deal: 1
        from: Bruno
        to: Claire
        amount: 8
        clauses: [club.fine, club.knock]
      net: {Anne: 8, Bruno: -16, Claire: 8, Denis: 0}
      needs: []
      unchecked:
      - the rest of the card play
      rests_on: []
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied, club.fine: stated,
        club.knock: stated}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
    - file: logs/evening.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: illegal
      complete: true
      findings:
      - kind: warning
        line: 8
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 3
        instead: []
      - kind: breach
        line: 15
        player: Denis
        message: Denis may not knock now
        clauses:
        - {id: club.knock, source: club, status: stated, text: 'Chacun peut frapper une fois avant la
            première carte, et chaque coup frappé double l''amende.', translation: 'Each may knock once
            before the first card, and each knock doubles the fine.', citation: 'Règles du cercle (model-made),
            RÈGLES DU CERCLE (line 7)'}
        written: Denis knocks
        instead: []
      - kind: warning
        line: 17
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 2
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 1 to 0; knocks: 1, patron from Bruno'
        verdict: legal
        complete: true
        tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
        net: {Anne: 4, Bruno: -8, Claire: 4, Denis: 0}
        points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      - deal: 2
        line: 10
        contract: null
        caption: 'Bruno and Denis took 9: 3 to 1; knocks: 2, patron from Claire'
        verdict: illegal
        complete: true
        tricks: {Anne: 2, Bruno: 0, Claire: 2, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 0, Bruno: 3, Claire: 0, Denis: 3}
      tricks: {Anne: 6, Bruno: 1, Claire: 5, Denis: 0}
      payments:
      - deal: 1
        from: Bruno
        to: Anne
        amount: 4
        clauses: [club.fine, club.knock]
      - deal: 1
        from: Bruno
        to: Claire
        amount: 4
        clauses: [club.fine, club.knock]
      net: {Anne: 4, Bruno: -8, Claire: 4, Denis: 0}
      needs: []
      unchecked:
      - the rest of the card play
      rests_on:
      - {crux: must-trump, reading: rule}
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied, club.fine: stated,
        club.knock: stated}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      - deal: 2
        player: Bruno
        points: 3
        clauses: [whist.tricks]
      - deal: 2
        player: Denis
        points: 3
        clauses: [whist.tricks]
      points: {Anne: 1, Bruno: 3, Claire: 1, Denis: 3}
    - file: logs/evening.log
      line: 19
      rules: club
      title: ''
      notes: {}
      players: []
      verdict: unreadable
      complete: false
      findings:
      - kind: unreadable
        line: 22
        player: null
        message: '''twice'' is more than ''bangs'' takes'
        clauses: []
        written: Anne bangs twice
        instead: []
      deals: []
      tricks: {}
      payments: []
      net: null
      needs: []
      unchecked: []
      rests_on: []
      cited: {}
    - file: logs/whole.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 3 to 0; knocks: 0, patron from Anne'
        verdict: legal
        complete: true
        tricks: {Anne: 3, Bruno: 4, Claire: 4, Denis: 2}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 3, Bruno: 0, Claire: 3, Denis: 0}
      tricks: {Anne: 3, Bruno: 4, Claire: 4, Denis: 2}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked: []
      rests_on:
      - {crux: whist-honours, reading: to-game}
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Anne
        points: 2
        clauses: [whist.honours.to-game, whist.honours]
      - deal: 1
        player: Claire
        points: 2
        clauses: [whist.honours.to-game, whist.honours]
      points: {Anne: 3, Bruno: 0, Claire: 3, Denis: 0}
    - file: logs/whole.log
      line: 61
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings: []
      deals:
      - deal: 1
        line: 61
        contract: null
        caption: 'Anne and Claire took 7: 5 to 0; knocks: 0, patron from Claire'
        verdict: legal
        complete: true
        tricks: {Anne: 2, Bruno: 4, Claire: 5, Denis: 2}
        net: {Anne: 0, Bruno: 2, Claire: -4, Denis: 2}
        points: {Anne: 5, Bruno: 0, Claire: 5, Denis: 0}
      tricks: {Anne: 2, Bruno: 4, Claire: 5, Denis: 2}
      payments:
      - deal: 1
        from: Claire
        to: Bruno
        amount: 2
        clauses: [club.fine, club.knock]
      - deal: 1
        from: Claire
        to: Denis
        amount: 2
        clauses: [club.fine, club.knock]
      net: {Anne: 0, Bruno: 2, Claire: -4, Denis: 2}
      needs: []
      unchecked: []
      rests_on:
      - {crux: whist-honours, reading: to-game}
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied, club.fine: stated,
        club.knock: stated}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Anne
        points: 4
        clauses: [whist.honours.to-game, whist.honours]
      - deal: 1
        player: Claire
        points: 4
        clauses: [whist.honours.to-game, whist.honours]
      points: {Anne: 5, Bruno: 0, Claire: 5, Denis: 0}
  check folder/annotations/examples/club/forced.log --reading must-trump=advice --format json:
    status: 0
    output:
    - file: folder/annotations/examples/club/forced.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings:
      - kind: warning
        line: 7
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 3
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 1 to 0; knocks: 0, patron from Bruno'
        verdict: legal
        complete: true
        tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
        net: {Anne: 2, Bruno: -4, Claire: 2, Denis: 0}
        points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
      payments:
      - deal: 1
        from: Bruno
        to: Anne
        amount: 2
        clauses: [club.fine, club.knock]
      - deal: 1
        from: Bruno
        to: Claire
        amount: 2
        clauses: [club.fine, club.knock]
      net: {Anne: 2, Bruno: -4, Claire: 2, Denis: 0}
      needs: []
      unchecked:
      - the rest of the card play
      rests_on:
      - {crux: must-trump, reading: advice}
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied, club.fine: stated,
        club.knock: stated}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
  ? check folder/annotations/examples/club/must-trump.log folder/annotations/examples/club/patron.log
    --jobs 1 --explain --format json
  : status: 1
    output:
    - file: folder/annotations/examples/club/must-trump.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: illegal
      complete: false
      findings:
      - kind: breach
        line: 6
        player: Bruno
        message: Bruno cannot follow suit and must trump
        clauses:
        - {id: club.must-trump, source: club, status: stated, text: 'Celui qui n''a pas de la couleur
            demandée est tenu de couper, s''il a de l''atout.', translation: 'A player who cannot follow
            suit must trump, if he can.', citation: 'Règles du cercle (model-made), RÈGLES DU CERCLE (line
            3)'}
        written: Bruno plays 9♣
        instead:
        - Bruno plays K♥
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: '; knocks: 0'
        verdict: illegal
        complete: false
        tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
        points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      payments: []
      net: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      needs: []
      unchecked:
      - the cards that the log does not show
      rests_on:
      - {crux: must-trump, reading: rule}
      cited: {whist.pack: supplied, whist.deal: supplied, whist.turn-up: supplied, whist.first-lead: supplied,
        club.patron: stated, club.must-trump: stated}
      scores: []
      points: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      steps:
      - deal: 1
        line: 2
        player: null
        event: 'players: Anne, Bruno, Claire, Denis'
        narration: ''
        clauses: []
        dues: []
        scene: {}
      - deal: 1
        line: 3
        player: null
        event: 'turn-up: 2♥'
        narration: ''
        clauses: [whist.pack]
        dues: []
        scene: {}
      - deal: 1
        line: 3
        player: null
        event: the stakes
        narration: ''
        clauses: [whist.pack, whist.deal, whist.turn-up, whist.first-lead]
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: []
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 13, Claire: 13, Denis: 12}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 4
        player: Bruno
        event: Bruno holds K♥ A♦ K♦ Q♦ J♦ 10♦ 9♦ A♣ K♣ Q♣ J♣ 10♣ 9♣
        narration: ''
        clauses: [whist.deal]
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: [K♥, A♦, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 13, Denis: 12}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 5
        player: Anne
        event: Anne plays 2♠
        narration: ''
        clauses: [club.patron]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [K♥, A♦, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 13, Denis: 12}
          table:
          - [Anne, 2♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 6
        player: Bruno
        event: Bruno plays 9♣
        narration: ''
        clauses: [club.must-trump, club.patron]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [K♥, A♦, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 13, Denis: 12}
          table:
          - [Anne, 2♠]
          - [Bruno, 9♣]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
    - file: folder/annotations/examples/club/patron.log
      line: 1
      rules: club
      title: ''
      notes: {}
      players: [Anne, Bruno, Claire, Denis]
      verdict: legal
      complete: true
      findings:
      - kind: warning
        line: 8
        player: null
        message: the log does not place every honour; only those that it shows are counted
        clauses:
        - {id: whist.honours.to-game, source: whist-supplement, status: supplied, text: Honours are marked
            as points towards game., translation: Honours are marked as points towards game., citation: Editors'
            supplement to Whist}
        - {id: whist.honours, source: whist-supplement, status: supplied, text: 'The honours are the ace,
            king, queen and jack of trumps. Three dealt to one side are worth two, and all four are worth
            four.', translation: 'The honours are the ace, king, queen and jack of trumps. Three dealt
            to one side are worth two, and all four are worth four.', citation: Editors' supplement to
            Whist}
        written: Claire took 3
        instead: []
      deals:
      - deal: 1
        line: 1
        contract: null
        caption: 'Anne and Claire took 7: 1 to 0; knocks: 2, patron from Bruno'
        verdict: legal
        complete: true
        tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
        net: {Anne: 8, Bruno: -16, Claire: 8, Denis: 0}
        points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
      payments:
      - deal: 1
        from: Bruno
        to: Anne
        amount: 8
        clauses: [club.fine, club.knock]
      - deal: 1
        from: Bruno
        to: Claire
        amount: 8
        clauses: [club.fine, club.knock]
      net: {Anne: 8, Bruno: -16, Claire: 8, Denis: 0}
      needs: []
      unchecked:
      - the rest of the card play
      rests_on: []
      cited: {whist.tricks: supplied, whist.honours.to-game: supplied, whist.honours: supplied, club.fine: stated,
        club.knock: stated, whist.pack: supplied, whist.deal: supplied, whist.turn-up: supplied, whist.first-lead: supplied,
        whist.sides: borrowed, club.patron: stated, club.forced: stated, whist.trick: supplied, whist.counting: supplied,
        whist.game: supplied}
      scores:
      - deal: 1
        player: Anne
        points: 1
        clauses: [whist.tricks]
      - deal: 1
        player: Claire
        points: 1
        clauses: [whist.tricks]
      points: {Anne: 1, Bruno: 0, Claire: 1, Denis: 0}
      steps:
      - deal: 1
        line: 2
        player: null
        event: 'players: Anne, Bruno, Claire, Denis'
        narration: ''
        clauses: []
        dues: []
        scene: {}
      - deal: 1
        line: 3
        player: null
        event: 'turn-up: 2♥'
        narration: ''
        clauses: [whist.pack]
        dues: []
        scene: {}
      - deal: 1
        line: 3
        player: null
        event: the stakes
        narration: ''
        clauses: [whist.pack, whist.deal, whist.turn-up, whist.first-lead]
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: []
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 13, Claire: 12, Denis: 11}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 4
        player: Bruno
        event: Bruno holds K♥ 3♥ K♦ Q♦ J♦ 10♦ 9♦ A♣ K♣ Q♣ J♣ 10♣ 9♣
        narration: ''
        clauses: [whist.deal]
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: [K♥, 3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 5
        player: Anne
        event: Anne knocks
        narration: ''
        clauses: [whist.sides]
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: [K♥, 3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 5
        player: Claire
        event: Claire knocks
        narration: ''
        clauses: []
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: [K♥, 3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 5
        player: Anne
        event: Anne bangs
        narration: ''
        clauses: []
        dues: []
        scene:
          hands:
            Anne: [2♠]
            Bruno: [K♥, 3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table: []
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 6
        player: Anne
        event: Anne plays 2♠
        narration: ''
        clauses: [club.patron]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [K♥, 3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 6
        player: Bruno
        event: Bruno plays K♥
        narration: ''
        clauses: [club.patron, club.forced]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: [3♠]
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 6
        player: Claire
        event: Claire plays 3♠
        narration: ''
        clauses: [club.patron]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥, 4♠]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          - [Claire, 3♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 0, Claire: 0, Denis: 0}
      - deal: 1
        line: 6
        player: Denis
        event: Denis plays 4♠
        narration: Bruno takes trick 1
        clauses: [club.patron, whist.trick]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          - [Claire, 3♠]
          - [Denis, 4♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 0, Bruno: 1, Claire: 0, Denis: 0}
      - deal: 1
        line: 7
        player: Anne
        event: Anne took 4
        narration: ''
        clauses: [whist.sides]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          - [Claire, 3♠]
          - [Denis, 4♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 4, Bruno: 1, Claire: 0, Denis: 0}
      - deal: 1
        line: 8
        player: Claire
        event: Claire took 3
        narration: ''
        clauses: [whist.sides]
        dues: []
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          - [Claire, 3♠]
          - [Denis, 4♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
      - deal: 1
        line: 8
        player: null
        event: the settlement
        narration: ''
        clauses: [whist.counting, whist.sides, whist.game, whist.tricks, whist.honours, whist.honours.to-game,
          club.knock, club.fine]
        dues:
        - Bruno pays Anne 8
        - Bruno pays Claire 8
        - Anne scores 1
        - Claire scores 1
        scene:
          hands:
            Anne: []
            Bruno: [3♥, K♦, Q♦, J♦, 10♦, 9♦, A♣, K♣, Q♣, J♣, 10♣, 9♣]
            Claire: []
            Denis: [2♥]
          hidden: {Anne: 12, Bruno: 0, Claire: 12, Denis: 11}
          table:
          - [Anne, 2♠]
          - [Bruno, K♥]
          - [Claire, 3♠]
          - [Denis, 4♠]
          turn_up: 2♥
          trump: hearts
          tricks: {Anne: 4, Bruno: 1, Claire: 3, Denis: 0}
  moves folder/annotations/examples/club/knock.log:
    status: 0
    output:
    - Anne plays any card not yet seen
  convert logs/evening.log --to jsonl:
    status: 0
    output:
    - '{"rules": "club"}'
    - '{"players": "Anne, Bruno, Claire, Denis"}'
    - '{"turn-up": "2♥"}'
    - '{"player": "Bruno", "verb": "holds", "args": "K♥ 3♥ K♦ Q♦ J♦ 10♦ 9♦ A♣ K♣ Q♣ J♣ 10♣ 9♣"}'
    - '{"player": "Denis", "verb": "frappe"}'
    - '{"trick": "2♠ K♥ 3♠ 4♠"}'
    - '{"player": "Anne", "verb": "took", "args": "4"}'
    - '{"player": "Claire", "verb": "took", "args": "3"}'
    - '{}'
    - '{"deal": "2"}'
    - '{"turn-up": "2♣"}'
    - '{"player": "Claire", "verb": "holds", "args": "K♣ A♥ K♥ Q♥ J♥ 10♥ 9♥ A♦ K♦ Q♦ J♦ 10♦ 9♦"}'
    - '{"player": "Anne", "verb": "cogne"}'
    - '{"trick": "2♠ K♣ 3♠ 4♠"}'
    - '{"player": "Denis", "verb": "knocks"}'
    - '{"player": "Anne", "verb": "took", "args": "2"}'
    - '{"player": "Claire", "verb": "took", "args": "2"}'
    - '{}'
    - '{"rules": "club"}'
    - '{"players": "Anne, Bruno, Claire, Denis"}'
    - '{"turn-up": "2♥"}'
    - '{"player": "Anne", "verb": "bangs", "args": "twice"}'
  show club.fine --format json:
    status: 0
    output:
    - id: club.fine
      source: club
      kind: payment
      status: stated
      text: Celui qui joue le patron paie 2 fiches à chacun de ses adversaires;
      translation: Whoever plays the patron pays 2 fiches to each of his opponents;
      citation: Règles du cercle (model-made), RÈGLES DU CERCLE (line 6)
      basis: ''
      note: ''
      functions:
      - function: club:fine_is
        parameters: {fiches: 2}
        rulesets: [club]
        code: "@defines(FINE)\ndef fine_is(deal, knocks, *, fiches):\n    return fiches * deal.ask(FACTOR,\
          \ knocks)\n"
      - function: club:patron_is_fined
        parameters: {}
        rulesets: [club]
        code: "@pays(SETTLEMENT)\ndef patron_is_fined(deal):\n    if deal.patron_player and not deal.excused:\n\
          \        for opponent in deal.against(deal.side_of(deal.patron_player)):\n            yield\
          \ Payment(deal.patron_player, opponent, deal.ask(FINE, deal.knocks))\n"
      examples: [club/patron]
      cruxes: []
  audit --rules club --knockout --format json:
    status: false
    output:
    - clauses:
      - id: club.must-trump
        source: club
        kind: obligation
        status: stated
        normative: true
        text: Celui qui n'a pas de la couleur demandée est tenu de couper, s'il a de l'atout.
        translation: A player who cannot follow suit must trump, if he can.
        functions: ['common.play:must_trump_when_void']
        examples: [club/must-trump]
      - id: club.first-lead
        source: club
        kind: prohibition
        status: stated
        normative: true
        text: Il est interdit d'entamer atout à la première levée.
        translation: A trump may not be led to the first trick.
        functions: ['club:no_trump_is_led_first']
        examples: [club/first-lead]
      - id: club.patron
        source: club
        kind: definition
        status: stated
        normative: true
        text: Le roi d'atout s'appelle le patron.
        translation: The king of trumps is called the patron.
        functions: ['club:patron_is']
        examples: [club/patron]
      - id: club.fine
        source: club
        kind: payment
        status: stated
        normative: true
        text: Celui qui joue le patron paie 2 fiches à chacun de ses adversaires;
        translation: Whoever plays the patron pays 2 fiches to each of his opponents;
        functions: ['club:fine_is', 'club:patron_is_fined']
        examples: [club/patron]
      - id: club.forced
        source: club
        kind: payment
        status: stated
        normative: true
        text: il ne paie rien s'il n'avait pas d'autre carte à jouer.
        translation: he pays nothing if he had no other card to play.
        functions: ['club:only_card_is_excused']
        examples: [club/forced]
      - id: club.knock
        source: club
        kind: penalty
        status: stated
        normative: true
        text: Chacun peut frapper une fois avant la première carte, et chaque coup frappé double l'amende.
        translation: Each may knock once before the first card, and each knock doubles the fine.
        functions: ['club:knocks_once_before_the_play', 'club:each_knock_doubles']
        examples: [club/knock, club/patron]
      rulesets:
      - id: club
        statuses: {stated: 6, restored: 0, implied: 0, borrowed: 7, supplied: 26}
        running: 39
        proved: 39
        examples: 5
      only_cite: []
      problems: []
  annotate export --format csv:
    status: 0
    output:
    - "\uFEFFclause,text,kind,translation,note,base"
    - club.must-trump,"Celui qui n'a pas de la couleur demandée est tenu de couper, s'il a de l'atout.",obligation,"A
      player who cannot follow suit must trump, if he can.",,v1-513125-df9a29-dd2da8-e3b0c4
    - club.first-lead,Il est interdit d'entamer atout à la première levée.,prohibition,A trump may not
      be led to the first trick.,,v1-e84f3f-0cb0d3-223897-e3b0c4
    - club.patron,Le roi d'atout s'appelle le patron.,definition,The king of trumps is called the patron.,The
      sentences and their translations are model-made.,v1-d567e9-4c4ed1-b27231-4de675
    - club.fine,Celui qui joue le patron paie 2 fiches à chacun de ses adversaires;,payment,Whoever plays
      the patron pays 2 fiches to each of his opponents;,,v1-235e57-040ffd-941603-e3b0c4
    - club.forced,il ne paie rien s'il n'avait pas d'autre carte à jouer.,payment,he pays nothing if he
      had no other card to play.,,v1-8983fc-040ffd-39a5bd-e3b0c4
    - club.knock,"Chacun peut frapper une fois avant la première carte, et chaque coup frappé double l'amende.",penalty,"Each
      may knock once before the first card, and each knock doubles the fine.",,v1-39be7e-debfc5-f5741c-e3b0c4
    - club.8,Le cercle ferme à minuit.,,,,v1-c5e72f-e3b0c4-e3b0c4-e3b0c4
  annotate export --format jsonld:
    status: 0
    output:
      '@context': http://www.w3.org/ns/anno.jsonld
      id: urn:referee:1:club
      type: AnnotationCollection
      label: Règles du cercle (model-made)
      total: 14
      first:
        id: urn:referee:1:club:page
        type: AnnotationPage
        items:
        - type: Annotation
          id: urn:referee:1:club.must-trump:kind:df9a29
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: obligation}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.must-trump}
            - {type: TextQuoteSelector, prefix: '', exact: 'Celui qui n''a pas de la couleur demandée
                est tenu de couper, s''il a de l''atout.', suffix: ' Il est interdit d''entamer atout
                à la première l'}
        - type: Annotation
          id: urn:referee:1:club.must-trump:translation:dd2da8
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: 'A player who cannot follow suit must
              trump, if he can.', language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.must-trump}
            - {type: TextQuoteSelector, prefix: '', exact: 'Celui qui n''a pas de la couleur demandée
                est tenu de couper, s''il a de l''atout.', suffix: ' Il est interdit d''entamer atout
                à la première l'}
        - type: Annotation
          id: urn:referee:1:club.first-lead:kind:0cb0d3
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: prohibition}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.first-lead}
            - {type: TextQuoteSelector, prefix: 'demandée est tenu de couper, s''il a de l''atout. ',
              exact: Il est interdit d'entamer atout à la première levée., suffix: ' Le roi d''atout s''appelle
                le patron. Celui qui j'}
        - type: Annotation
          id: urn:referee:1:club.first-lead:translation:223897
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: A trump may not be led to the first trick.,
            language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.first-lead}
            - {type: TextQuoteSelector, prefix: 'demandée est tenu de couper, s''il a de l''atout. ',
              exact: Il est interdit d'entamer atout à la première levée., suffix: ' Le roi d''atout s''appelle
                le patron. Celui qui j'}
        - type: Annotation
          id: urn:referee:1:club.patron:kind:4c4ed1
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: definition}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.patron}
            - {type: TextQuoteSelector, prefix: 't interdit d''entamer atout à la première levée. ', exact: Le
                roi d'atout s'appelle le patron., suffix: ' Celui qui joue le patron paie 2 fiches à chacun'}
        - type: Annotation
          id: urn:referee:1:club.patron:translation:b27231
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: The king of trumps is called the patron.,
            language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.patron}
            - {type: TextQuoteSelector, prefix: 't interdit d''entamer atout à la première levée. ', exact: Le
                roi d'atout s'appelle le patron., suffix: ' Celui qui joue le patron paie 2 fiches à chacun'}
        - type: Annotation
          id: urn:referee:1:club.patron:note:4de675
          motivation: commenting
          body: {type: TextualBody, purpose: commenting, value: The sentences and their translations are
              model-made.}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.patron}
            - {type: TextQuoteSelector, prefix: 't interdit d''entamer atout à la première levée. ', exact: Le
                roi d'atout s'appelle le patron., suffix: ' Celui qui joue le patron paie 2 fiches à chacun'}
        - type: Annotation
          id: urn:referee:1:club.fine:kind:040ffd
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: payment}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.fine}
            - {type: TextQuoteSelector, prefix: 'ière levée. Le roi d''atout s''appelle le patron. ',
              exact: Celui qui joue le patron paie 2 fiches à chacun de ses adversaires;, suffix: ' il
                ne paie rien s''il n''avait pas d''autre carte '}
        - type: Annotation
          id: urn:referee:1:club.fine:translation:941603
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: Whoever plays the patron pays 2 fiches
              to each of his opponents;, language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.fine}
            - {type: TextQuoteSelector, prefix: 'ière levée. Le roi d''atout s''appelle le patron. ',
              exact: Celui qui joue le patron paie 2 fiches à chacun de ses adversaires;, suffix: ' il
                ne paie rien s''il n''avait pas d''autre carte '}
        - type: Annotation
          id: urn:referee:1:club.forced:kind:040ffd
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: payment}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.forced}
            - {type: TextQuoteSelector, prefix: 'tron paie 2 fiches à chacun de ses adversaires; ', exact: il
                ne paie rien s'il n'avait pas d'autre carte à jouer., suffix: ' Chacun peut frapper une
                fois avant la première '}
        - type: Annotation
          id: urn:referee:1:club.forced:translation:39a5bd
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: he pays nothing if he had no other card
              to play., language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.forced}
            - {type: TextQuoteSelector, prefix: 'tron paie 2 fiches à chacun de ses adversaires; ', exact: il
                ne paie rien s'il n'avait pas d'autre carte à jouer., suffix: ' Chacun peut frapper une
                fois avant la première '}
        - type: Annotation
          id: urn:referee:1:club.knock:kind:debfc5
          motivation: classifying
          body: {type: TextualBody, purpose: classifying, value: penalty}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.knock}
            - {type: TextQuoteSelector, prefix: 'ie rien s''il n''avait pas d''autre carte à jouer. ',
              exact: 'Chacun peut frapper une fois avant la première carte, et chaque coup frappé double
                l''amende.', suffix: ' Le cercle ferme à minuit.'}
        - type: Annotation
          id: urn:referee:1:club.knock:translation:f5741c
          motivation: describing
          body: {type: TextualBody, purpose: describing, value: 'Each may knock once before the first
              card, and each knock doubles the fine.', language: en}
          target:
            source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.knock}
            - {type: TextQuoteSelector, prefix: 'ie rien s''il n''avait pas d''autre carte à jouer. ',
              exact: 'Chacun peut frapper une fois avant la première carte, et chaque coup frappé double
                l''amende.', suffix: ' Le cercle ferme à minuit.'}
        - type: Annotation
          id: urn:referee:1:parallel:club-must-trump-whist-free-discard
          motivation: linking
          body:
          - {type: TextualBody, purpose: classifying, value: differs}
          - {type: TextualBody, purpose: tagging, value: trumping}
          - {type: TextualBody, purpose: commenting, value: ''}
          target:
          - source: urn:referee:source:club
            selector:
            - {type: FragmentSelector, value: club.must-trump}
            - {type: TextQuoteSelector, prefix: '', exact: 'Celui qui n''a pas de la couleur demandée
                est tenu de couper, s''il a de l''atout.', suffix: ' Il est interdit d''entamer atout
                à la première l'}
          - source: urn:referee:source:whist-supplement
            selector:
            - {type: FragmentSelector, value: whist.free-discard}
undo:
- status: 0
  output:
  - 'undid: linked club.must-trump to whist.free-discard'
  changed: {folder/annotations/parallels.toml: null}
- status: 0
  output:
  - 'undid: wrote a note on club.patron'
  changed: {folder/annotations/notes/club.toml: null}
- status: 0
  output:
  - 'undid: translated club.knock'
  changed:
    folder/annotations/translations/club.toml:
    - format = 1
    - ''
    - '[translations]'
    - '"club.must-trump" = "A player who cannot follow suit must trump, if he can."'
    - '"club.first-lead" = "A trump may not be led to the first trick."'
    - '"club.patron" = "The king of trumps is called the patron."'
    - '"club.fine" = "Whoever plays the patron pays 2 fiches to each of his opponents;"'
    - '"club.forced" = "he pays nothing if he had no other card to play."'
    - ''
- status: 0
  output:
  - 'undid: translated club.forced'
  changed:
    folder/annotations/translations/club.toml:
    - format = 1
    - ''
    - '[translations]'
    - '"club.must-trump" = "A player who cannot follow suit must trump, if he can."'
    - '"club.first-lead" = "A trump may not be led to the first trick."'
    - '"club.patron" = "The king of trumps is called the patron."'
    - '"club.fine" = "Whoever plays the patron pays 2 fiches to each of his opponents;"'
    - ''
- status: 0
  output:
  - 'undid: translated club.fine'
  changed:
    folder/annotations/translations/club.toml:
    - format = 1
    - ''
    - '[translations]'
    - '"club.must-trump" = "A player who cannot follow suit must trump, if he can."'
    - '"club.first-lead" = "A trump may not be led to the first trick."'
    - '"club.patron" = "The king of trumps is called the patron."'
    - ''
- status: 0
  output:
  - 'undid: translated club.patron'
  changed:
    folder/annotations/translations/club.toml:
    - format = 1
    - ''
    - '[translations]'
    - '"club.must-trump" = "A player who cannot follow suit must trump, if he can."'
    - '"club.first-lead" = "A trump may not be led to the first trick."'
    - ''
- status: 0
  output:
  - 'undid: translated club.first-lead'
  changed:
    folder/annotations/translations/club.toml:
    - format = 1
    - ''
    - '[translations]'
    - '"club.must-trump" = "A player who cannot follow suit must trump, if he can."'
    - ''
- status: 0
  output:
  - 'undid: translated club.must-trump'
  changed: {folder/annotations/translations/club.toml: null}
- status: 2
  output: []
  changed: {}
