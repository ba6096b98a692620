"""A short Boston with a table. Its text is model-made."""

TEXT = """\
Le joueur qui a le boston reçoit trois fiches de chacun des autres.

On est obligé de fournir de la couleur demandée.

Le valet de cœur devient le boston quand la retourne est un carreau.

Par exemple, Paul retourne un trèfle.

Le perdant offre le café.

| Annonce | ♤ ♧ | ♢ | Cœur |
| --- | --- | --- | --- |
| Cinq levées | 5 | 10 | 15 |
| Trois honneurs | 2 | 4 | 6 |
| Chaque levée en plus | 1 | 2 | 3 |
| Six levées | 7 | 14 | 21 |
| Trois honneurs | 3 | — | 9 |
| Chaque levée en plus | 2 | 5 | 7 |
| Le café | 1 | 1 | 1 |
"""
BOSTON, FOLLOW, HEARTS, EXAMPLE, COFFEE = (f"cercle.{n}" for n in range(1, 6))
ROWS = [f"cercle.{n}" for n in range(6, 13)]
PAY_BOSTON = "boston.art12.pay-boston"
