"""An invented article and a careless summary of it, for checking a document."""

TITLE = "A summary with slips in it"
NOTE = "An invented news story and seven sentences about it. Some are faithful, some are not."

SOURCE = """\
The ferry between Harwick and Selby Island returned to service on Monday after two years of repairs. \
The first boat left the harbour at 7.15 a.m. with 140 passengers on board.

A storm destroyed the old wooden pier in November 2021. Since then, islanders have relied on a fishing \
boat for food, post and medicine. The new pier is made of steel and cost £4.2 million. The county council \
paid for most of the work, and the rest came from a public appeal.

Dr. Helen Marsh, the only doctor on the island, led the campaign to bring the ferry back. She collected \
3,000 signatures and took them to the council herself. “We had begun to feel forgotten,” she said.

The ferry will sail four times a day in summer and twice a day in winter. It does not carry cars, but \
bicycles travel free. The operator, Northline, has promised not to raise fares before 2027.

Not everyone is pleased. Tom Avery, who runs the bird reserve, fears that more visitors will disturb the \
puffins that nest on the cliffs. He has asked the council to close the coastal path in May and June."""

CLAIMS = """\
The ferry returned to service on Monday. A storm destroyed the old pier. The new pier cost £6 million. \
Helen Marsh led the campaign for the ferry. The ferry carries cars. Tom Avery runs the bird reserve. \
A new hotel will open on the island next spring."""
