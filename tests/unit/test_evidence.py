"""A pair that must raise each feature, and near misses that must raise no objection."""

import pytest

from follows.methods.batch import Batch
from follows.methods.features.evidence import KINDS, gather
from follows.results import Pair

RAISED = """
derived word | Fleming's discovery of penicillin mattered. | Fleming discovered penicillin.
phrasal verb | They put off the meeting. | They postponed the meeting.
other particle | She took the box. | She took away the box.
particle dropped | He gave up the flat. | He gave the flat.
paraphrase | Lucy's husband is a pilot. | Lucy is married.
verb understood | The girl in a coat smiled. | The girl is wearing a coat.
other place | He was born in Madrid. | He was born in France.
acronym | The Dalton Water Board met. | The DWB met.
other name | John Smith signed. | Jane Smith signed.
name missing | The report was late. | The report on Nokia was late.
part of name missing | Solberg resigned. | Ingrid Solberg resigned.
other pronoun | He sold the car. | She sold the car.
number agrees | The trail is 5 km long. | The trail is over 4,000 metres long.
number clashes | It cost $4 million. | It cost $40 million.
number not settled | Over ten guests came. | Twenty guests came.
number rounded | About 300 guests came. | 300 guests came.
number moved | Five people died and twelve people escaped. | Twelve people died.
number of something else | Ivy has two cats and a dog. | Ivy has two dogs.
number missing | Some guests came. | Forty guests came.
date agrees | The war began in 1861. | The war began in the nineteenth century.
date clashes | It was founded in 1998. | It was founded before 1990.
date not settled | They married in 2015. | They married in June 2015.
date moved | He was born in 1879 and died in 1955. | He died in 1879.
date missing | They married. | They married in 2015.
comparison agrees | Tom is taller than Ann. | Ann is shorter than Tom.
comparison reversed | Gold is more expensive than tin. | Tin is more expensive than gold.
stronger degree | It is a large lake. | It is the largest lake.
only by comparison | Tom is taller than Ann. | Tom is tall.
converse relation | Lucy is Peter's wife. | Peter is Lucy's husband.
relation reversed | Paul is Nina's father. | Nina is Paul's father.
roles exchanged | The editor was praised by the author. | The editor praised the author.
one-way roles exchanged | Italy beat Wales. | Wales beat Italy.
roles swapped | Ann warned the guard. | Ann was warned.
done by another | The doctor near the actor danced. | The actor danced.
role filled by another | Ann plays golf and Bob plays squash. | Ann plays squash.
time or place of another | She lives in Leeds and works in Hull. | She lives in Hull.
done only together | Jake and Jill met on the hill. | Jake met on the hill.
apposition | Lena Ortiz, the mayor, resigned. | Lena Ortiz was the mayor.
said of another | Mr Diaz, a lawyer, sued Ms Wong. | Ms Wong is a lawyer.
genitive | The church's roof fell. | The roof of the church fell.
other owner | The king of Spain visited Peru. | The king of Peru visited Spain.
relative clause | The ship, which carried grain, sank. | The ship carried grain.
only one of two | Sam or Priya climbed it. | Priya climbed it.
qualifier dropped | He sold a fake diamond. | He sold a diamond.
connective unsupported | Ann left and Bob cried. | Ann left because Bob cried.
cause reversed | Bob cried because Ann left. | Ann left because Bob cried.
order reversed | He fled before they arrived. | He fled after they arrived.
antonym | Prices rose. | Prices fell.
opposite denied | The towel is wet. | The towel is not dry.
opposite of a denial | The cat is not alive. | The cat is dead.
opposite not settled | The soup is not hot. | The soup is cold.
exclusive sibling | The car is red. | The car is blue.
sibling | I have a cat. | I have a dog.
text denies it | The shop is not open. | The shop is open.
hypothesis denies it | Every dog barked. | No dog barked.
both deny it | He never learned. | He did not learn.
denied of some | Some birds fly. | Some birds do not fly.
denial unsupported | She sang. | She sang without a microphone.
denial nearby | She smiled and did not wave at the crowd. | She smiled at the crowd.
only possible | The drug may cause pain. | The drug causes pain.
only on a condition | If it rains, the match will stop. | The match will stop.
only claimed | He denied that he took it. | He took it.
only reported | She said that he took it. | He took it.
only nearly | He almost fell. | He fell.
only to come | Elsa will complain. | Elsa complained.
only in the past | He used to live in Cork. | He lives in Cork.
only asked for | Please close the window. | The window is closed.
put in the future | Elsa complained. | Elsa will complain.
modal unsupported | You may leave. | You must leave.
implied by its verb | They managed to escape. | They escaped.
only intended | They tried to escape. | They escaped.
only a purpose | She saved to buy a flat. | She bought a flat.
weaker quantifier | All the students passed. | Some students passed.
stronger quantifier | Some students passed. | All the students passed.
opposed quantifier | Few people came. | Many people came.
restriction dropped | Every double room has a bath. | Every room has a bath.
restriction added | Every room has a bath. | Every double room has a bath.
synonym | They purchased it. | They bought it.
wider word | She bought a laptop. | She bought a computer.
wider place | He lives in Texas. | He lives in the United States.
narrower word under no or all | No birds live here. | No parrots live here.
narrower word | He saw an animal. | He saw a fox.
wider word under no or all | No parrots live here. | No birds live here.
noun unsupported | A boy is reading. | A boy is reading a recipe.
verb unsupported | A boy is in the room. | A boy is sneezing.
modifier unsupported | The dog is in the room. | The dog is clumsy.
detail added | A boy is reading. | A boy is reading in the library.
other word | She sold the lamp. | She sold the ticket.
only similar | She read the book. | She wrote the book.
vague word unsupported | Ann reported a profit. | Ann made a profit.
ties agree | The thief was arrested by the police. | The police arrested the thief.
loosely tied | The boy saw a man with a dog. | The boy has a dog.
not tied | The guard slept while the man with a ladder waved. | The guard has a ladder.
in different sentences | Ann sang. A storm hit the harbour. | Ann sang at the harbour.
opposite preposition | They voted for the bill. | They voted against the bill.
other preposition | He stood behind the door. | He stood near the door.
other direction | She drove from Oslo. | She drove to Oslo.
averted | Doctors prevented an infection. | There was an infection.
other member of a list | Tom and Ann are a cook and a vet respectively. | Ann is a cook.
superlative widened | She is the best player in her school. | She is the best player.
only a part | Some of the money was found. | The money was found.
no objection | A tall man left early. | A man left.
no firm objection | She said that he took it. | He took it.
"""

UNOPPOSED = """
The hotel has no pool, but it has a gym. | The hotel has a gym.
The marathon is 42.195 km long. | The marathon is about 26 miles long.
The flight leaves at 6 pm. | The flight leaves at 18:00.
He was president from 1981 to 1989. | He was president in 1985.
Barack Obama visited Kenya. | Obama visited Kenya.
When Nora got home, she made tea. | Nora made tea.
Ellen married Frank. | Frank married Ellen.
Ruth bought a piano from Ken. | Ken sold a piano to Ruth.
The boy broke the vase. | The vase broke.
The road is icy. | The road might be icy.
He did not realise that it had closed. | It had closed.
All men are mortal. Socrates is a man. | Socrates is mortal.
Jo likes jazz and so does Pat. | Pat likes jazz.
Aaron escaped. | Aaron or Greta escaped.
"""


def rows(table):
    return [tuple(line.split(" | ")) for line in table.strip().splitlines()]


@pytest.fixture(scope="module")
def evidence(resources):
    pairs = [Pair(*row[-2:]) for row in rows(RAISED) + rows(UNOPPOSED)]
    return {
        pair[:2]: found.evidence for pair, found in zip(pairs, gather(Batch(pairs, resources)), strict=True)
    }


def test_every_feature_has_a_case():
    assert sorted(name for name, *_ in rows(RAISED)) == sorted(feature.name for feature in KINDS)


@pytest.mark.parametrize(("name", "text", "hypothesis"), rows(RAISED))
def test_the_feature_is_raised_with_a_statement_and_spans(evidence, name, text, hypothesis):
    found = {piece.feature.name: piece for piece in evidence[text, hypothesis]}
    assert name in found
    assert "{" not in found[name].statement
    for sentence, mentions in ((text, found[name].text), (hypothesis, found[name].hypothesis)):
        for quoted, (start, end) in mentions:
            assert quoted.strip("“”").lower().startswith(sentence[start:end].lower())


@pytest.mark.parametrize(("text", "hypothesis"), rows(UNOPPOSED))
def test_nothing_objects(evidence, text, hypothesis):
    assert [piece.statement for piece in evidence[text, hypothesis] if piece.feature.stance != "for"] == []
