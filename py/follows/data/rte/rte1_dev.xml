<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE entailment-corpus SYSTEM "rte.dtd">
<entailment-corpus challenge="1">
<pair id="8" value="FALSE" task="IR">
	<t>Crude oil for April delivery traded at $37.80 a barrel, down 28 cents</t>
	<h>Crude oil prices rose to $37.80 per barrel</h>
</pair>
<pair id="12" value="FALSE" task="IR">
	<t>Oracle had fought to keep the forms from being released</t>
	<h>Oracle released a confidential document</h>
</pair>
<pair id="13" value="TRUE" task="IR">
	<t>iTunes software has seen strong sales in Europe.</t>
	<h>Strong sales for iTunes in Europe.</h>
</pair>
<pair id="15" value="FALSE" task="IR">
	<t>All genetically modified food, including soya or maize oil produced from GM soya and maize, and food ingredients, must be labelled.</t>
	<h>Companies selling genetically modified foods don&apos;t need labels.</h>
</pair>
<pair id="19" value="TRUE" task="IR">
	<t>Researchers at the Harvard School of Public Health say that people who drink coffee may be doing a lot more than keeping themselves awake - this kind of consumption apparently also can help reduce the risk of diseases.</t>
	<h>Coffee drinking has health benefits.</h>
</pair>
<pair id="20" value="TRUE" task="IR">
	<t>Eating lots of foods that are a good source of fiber may keep your blood glucose from rising too fast after you eat.</t>
	<h>Fiber improves blood sugar control.</h>
</pair>
<pair id="46" value="FALSE" task="IR">
	<t>The Yankees split Hollywood with something to feel OK about after last night&apos;s 5-4 loss to the Dodgers.</t>
	<h>Dodgers lose first game ever at Fenway</h>
</pair>
<pair id="50" value="FALSE" task="IR">
	<t>Scientists at the Genome Institute of Singapore (GIS) have discovered the complete genetic sequence of a coronavirus isolated from a Singapore patient with SARS.</t>
	<h>Singapore scientists reveal that SARS virus has undergone genetic changes.</h>
</pair>
<pair id="52" value="TRUE" task="IR">
	<t>Phish disbands after a final concert in Vermont on Aug. 15</t>
	<h>Rock band Phish holds final concert in Vermont.</h>
</pair>
<pair id="56" value="TRUE" task="IR">
	<t>Euro-Scandinavian media cheer Denmark v Sweden draw.</t>
	<h>Denmark and Sweden tie.</h>
</pair>
<pair id="58" value="TRUE" task="IR">
	<t>Iraqi militants said Sunday they would behead Kim Sun-Il, a 33-year-old translator, within 24 hours unless plans to dispatch thousands of South Korean troops to Iraq were abandoned.</t>
	<h>translator kidnapped in Iraq</h>
</pair>
<pair id="59" value="FALSE" task="IR">
	<t>Two Turkish engineers and an Afghan translator kidnapped in December were freed Friday.</t>
	<h>translator kidnapped in Iraq</h>
</pair>
<pair id="60" value="FALSE" task="IR">
	<t>If a Mexican approaches the border, he&apos;s assumed to be trying to illegally cross.</t>
	<h>Mexicans continue to illegally cross border</h>
</pair>
<pair id="62" value="TRUE" task="IR">
	<t>Green cards are becoming more difficult to obtain.</t>
	<h>Green card is now difficult to receive.</h>
</pair>
<pair id="63" value="TRUE" task="IR">
	<t>Iran will soon release eight British servicemen detained along with three vessels</t>
	<h>British servicemen detained</h>
</pair>
<pair id="64" value="TRUE" task="IR">
	<t>The wait time for a green card has risen from 21 months to 33 months in those same regions.</t>
	<h>It takes longer to get green card.</h>
</pair>
<pair id="65" value="TRUE" task="IR">
	<t>Coal company stocks got a lift Monday morning after an article in Barron&apos;s said the industry was benefiting from soaring natural gas prices and the advent of new power plants that emit less pollution.</t>
	<h>Coal stocks rise.</h>
</pair>
<pair id="66" value="TRUE" task="IR">
	<t>The Royal Navy servicemen being held captive by Iran are expected to be freed today.</t>
	<h>British servicemen detained</h>
</pair>
<pair id="67" value="FALSE" task="IR">
	<t>Total coal stocks with the thermal power stations came down to 9.6 million tonnes on March 3, 2003 from 11 million tonnes on October 1, 2002.</t>
	<h>Coal stocks rise.</h>
</pair>
<pair id="69" value="FALSE" task="IR">
	<t>Anorexia in males accounted for approximately six percent of cases seen in an eating disorder clinic.</t>
	<h>Anorexia becomes common in males.</h>
</pair>
<pair id="73" value="FALSE" task="IR">
	<t>There are discussions in California and Arizona to allow illegal aliens to have driver&apos;s licenses.</t>
	<h>California driver&apos;s licenses granted to illegal immigrants.</h>
</pair>
<pair id="74" value="TRUE" task="IR">
	<t>South Korea&apos;s deputy foreign minister says his country won&apos;t change its plan to send three-thousand soldiers to Iraq, despite the kidnapping of a South Korean man there.</t>
	<h>South Korea continues to send troops.</h>
</pair>
<pair id="78" value="FALSE" task="IR">
	<t>Clinton&apos;s new book is not big seller here.</t>
	<h>Clinton&apos;s book is a big seller.</h>
</pair>
<pair id="79" value="TRUE" task="IR">
	<t>The privately owned spacecraft only got about 400 feet into space, according to radar measurements, but it was enough to confirm that it no longer takes a well-heeled government project to organize space travel.</t>
	<h>private spaceship launches</h>
</pair>
<pair id="77" value="FALSE" task="IR">
	<t>The media always talk about the Dow being up or down a certain number of points.</t>
	<h>Dow Jones is down.</h>
</pair>
<pair id="80" value="FALSE" task="IR">
	<t>The Federal Aviation Administration&apos;s Associate Administrator for Commercial Space Transportation (FAA/AST) has given license approval to Scaled Composites of Mojave, California, permitting the firm to expand flight testing of SpaceShipOne  -- a privately-financed rocket plane to carry passengers to suborbital altitude.</t>
	<h>Private spaceship launches.</h>
</pair>
<pair id="83" value="FALSE" task="IR">
	<t>The Los Angeles Lakers rolled over the Indiana Pacers in Wednesday&apos;s the opening round game of the NBA championship series.</t>
	<h>Lakers win the championship.</h>
</pair>
<pair id="84" value="TRUE" task="IR">
	<t>World health officials warned yesterday that West Africa and Central Africa were on the verge of the worst polio outbreak in years, stemming from the refusal of a single state in northern Nigeria to vaccinate children against the disease.</t>
	<h>African polio outbreak feared</h>
</pair>
<pair id="85" value="TRUE" task="IR">
	<t>The country&apos;s largest private employer, Wal-Mart Stores Inc., is being sued by a number of its female employees who claim they were kept out of jobs in management because they are women.</t>
	<h>Wal-Mart sued for sexual discrimination</h>
</pair>
<pair id="86" value="FALSE" task="IR">
	<t>The last polio outbreak in the United States was in 1979.</t>
	<h>African polio outbreak feared</h>
</pair>
<pair id="96" value="TRUE" task="IR">
	<t>The Massachusetts Supreme Judicial Court has cleared the way for lesbian and gay couples in the state to marry, ruling that government attorneys &quot;failed to identify any constitutionally adequate reason&quot; to deny them the right.</t>
	<h>U.S. Supreme Court in favor of same-sex marriage</h>
</pair>
<pair id="97" value="FALSE" task="IR">
	<t>In June the Supreme Court ruled that anti-sodomy laws are unconstitutional.</t>
	<h>U.S. Supreme Court in favor of same-sex marriage</h>
</pair>
<pair id="98" value="FALSE" task="IR">
	<t>Sharon warns Arafat could be targeted for assassination.</t>
	<h>prime minister targeted for assassination</h>
</pair>
<pair id="99" value="TRUE" task="IR">
	<t>Kurdistan Regional Government Prime Minister Dr. Barham Salih was unharmed after an assassination attempt.</t>
	<h>prime minister targeted for assassination</h>
</pair>
<pair id="110" value="TRUE" task="IR">
	<t>Wal-Mart faces huge sex discrimination suit</t>
	<h>Wal-Mart faces a sex-discrimination suit</h>
</pair>
<pair id="114" value="FALSE" task="IR">
	<t>International journalists&apos; organisations are accusing the U.S. government of committing war crimes in Iraq by intentionally firing at war correspondents.</t>
	<h>US withdraws war crimes</h>
</pair>
<pair id="117" value="FALSE" task="IR">
	<t>It has become increasingly clear that Iran is making rapid progress toward attaining a nuclear weapons capability as U.S. officials have confirmed the presence of various nuclear sites that Tehran has failed to disclose</t>
	<h>Iranian chemical weapons threaten United States.</h>
</pair>
<pair id="119" value="TRUE" task="IR">
	<t>A Cuban American who is accused of espionage pleads innocent.</t>
	<h>American accused of espionage</h>
</pair>
<pair id="121" value="TRUE" task="IR">
	<t>A Syrian-American airman accused of espionage complained about prisoner treatment at the US base in Guantanamo, Cuba.</t>
	<h>American accused of espionage</h>
</pair>
<pair id="122" value="TRUE" task="IR">
	<t>The Daily Telegraph, most prized asset in Lord Conrad Black&apos;s crumbling media empire, has been sold to Britain&apos;s Barclay twins.</t>
	<h>Daily telegraph is sold.</h>
</pair>
<pair id="123" value="FALSE" task="IR">
	<t>The Daily Mail has confirmed it has pulled out of the bidding for rival newspaper the Daily Telegraph.</t>
	<h>Daily telegraph is sold.</h>
</pair>
<pair id="125" value="TRUE" task="IR">
	<t>On November 25, 2001, a baby Asian elephant was born at the National Zoo in Washington, DC.</t>
	<h>baby elephant born</h>
</pair>
<pair id="127" value="TRUE" task="IR">
	<t>The 10-day-old &quot;test-tube&quot; baby elephant born at Colchester Zoo has found a name, thanks to the internet!</t>
	<h>baby elephant born</h>
</pair>
<pair id="130" value="FALSE" task="IR">
	<t>Weinstock painstakingly reviewed dozens of studies for evidence of any link between sunscreen use and either an increase or decrease in melanoma.</t>
	<h>skin cancer numbers increase.</h>
</pair>
<pair id="131" value="TRUE" task="IR">
	<t>Wasp and bee stings can be life threatening if you are allergic to the venom.</t>
	<h>bee stings can be fatal</h>
</pair>
<pair id="135" value="TRUE" task="IR">
	<t>The State of California Department of Occupational Health and Safety released its report on the September 5 fatal accident on Disneyland&apos;s Big Thunder Mountain Railroad attraction.</t>
	<h>Disneyland has accident</h>
</pair>
<pair id="561" value="TRUE" task="QA">
	<t>The incident in Mogadishu, the Somali capital, came as U.S. forces began the  final phase of their promised March 31 pullout.</t>
	<h>The capital of Somalia is Mogadishu.</h>
</pair>
<pair id="562" value="TRUE" task="QA">
	<t>The two attacks last week by the Islamic Resistance Movement, as Hamas is formally known, dramatized for both Israelis and Palestinians the dangers they face in pursuing peaceful coexistence.</t>
	<h>The Islamic Resistance Movement is also known as Hamas.</h>
</pair>
<pair id="563" value="FALSE" task="QA">
	<t>But most Israelis, including those sympathetic to the settlers&apos; efforts to reclaim all the territory that was part of the biblical Land of Israel, reacted with horror to the Hebron killings and the subsequent violence.</t>
	<h>Hebron is located 20 miles south of Jerusalem.</h>
</pair>
<pair id="564" value="FALSE" task="QA">
	<t>The Republic of Tajikistan, which declared independence from the Soviet Union in 1991, is in a region that has changed hands many times.</t>
	<h>The Soviet Union collapsed in 1991.</h>
</pair>
<pair id="565" value="TRUE" task="QA">
	<t>Soprano&apos;s Square: Milan, Italy, home of the famed La Scala opera house, honored soprano Maria Callas on Wednesday when it renamed a new square after the diva.</t>
	<h>La Scala opera house is located in Milan, Italy.</h>
</pair>
<pair id="566" value="FALSE" task="QA">
	<t>&quot;I just hope I don&apos;t become so blissful I become boring.&quot; -- Nirvana leader Kurt Cobain, giving meaning to his &quot;Teen Spirit&quot; coda &quot;a denial&quot;.</t>
	<h>&quot;Smells Like Teen Spirit&quot; is a song by Nirvana.</h>
</pair>
<pair id="567" value="TRUE" task="QA">
	<t>Prime Minister Silvio Berlusconi was elected March 28 with a mandate to reform Italy&apos;s business regulations and pull the economy out of recession.</t>
	<h>The Italian Prime Minister is Silvio Berlusconi.</h>
</pair>
<pair id="568" value="TRUE" task="QA">
	<t>Norway&apos;s most famous painting, &quot;The Scream&quot; by Edvard Munch, was recovered Saturday, almost three months after it was stolen from an Oslo museum.</t>
	<h>Edvard Munch painted &quot;The Scream&quot;.</h>
</pair>
<pair id="569" value="TRUE" task="QA">
	<t>Government forces killed the head of the Armed Islamic Group, or GIA, which has claimed responsibility for killing 61 foreigners in the last year.</t>
	<h>The abbreviation GIA stands for Armed Islamic Group.</h>
</pair>
<pair id="570" value="TRUE" task="QA">
	<t>&quot;I guess you have to expect this in a growing community,&quot; said Mardelle Kean, who lives across the street from John Joseph Famalaro, charged in the death of Denise A. Huber, who was 23 when she disappeared in 1991.</t>
	<h>John J. Famalaro is accused of having killed Denise A. Huber.</h>
</pair>
<pair id="571" value="FALSE" task="QA">
	<t>In the very same room in fall, 1992, George Bush prepped to debate Clinton and Ross Perot in practice sessions with Chief of Staff John H. Sununu.</t>
	<h>Ross Perot ran for president in 1992.</h>
</pair>
<pair id="572" value="FALSE" task="QA">
	<t>Camacho is a Mexican version of Japan&apos;s Morihiro Hosokawa -- a pragmatic tactician using a crisis and the attendant outcry for reform to further his political standing.</t>
	<h>The Japanese Prime Minister is Morihiro Hosokawa.</h>
</pair>
<pair id="573" value="TRUE" task="QA">
	<t>A farmer who was in contact with cows suffering from BSE -- the so-called mad cow disease -- has died from what is regarded as the human form of the disease.</t>
	<h>Bovine spongiform encephalopathy is another name for the &quot;mad cow disease&quot;.</h>
</pair>
<pair id="574" value="TRUE" task="QA">
	<t>Doctors who treated Ayrton Senna after he crashed during the San Marino Grand Prix have denied allegations that the Brazilian driver died at the Imola track.</t>
	<h>Ayrton Senna had the accident that caused his death at the San Marino Grand Prix.</h>
</pair>
<pair id="575" value="TRUE" task="QA">
	<t>The black Muslim activist said that he had relieved Muhammad of his duties &quot;until he demonstrates that he is willing to conform to the manner of representing Allah and the honorable Elijah Muhammad (founder of the Nation of Islam)&quot;.</t>
	<h>Elijah Muhammad founded the Nation of Islam.</h>
</pair>
<pair id="577" value="TRUE" task="QA">
	<t>Oil prices, notoriously vulnerable to political events, spiked as high as $40 a barrel during the Gulf War in 1991.</t>
	<h>The Gulf War was fought in 1991.</h>
</pair>
<pair id="578" value="TRUE" task="QA">
	<t>Easter is over but that doesn&apos;t mean you can&apos;t enjoy &quot;Ben-Hur,&quot; the granddaddy of biblical epics and winner of a record 11 Oscars, including best picture and best actor (Charlton Heston in the title role).</t>
	<h>Charlton Heston played the title role in the movie &quot;Ben-Hur&quot;.</h>
</pair>
<pair id="579" value="TRUE" task="QA">
	<t>The anti-terrorist court found two men guilty of murdering Shapour Bakhtiar and his secretary Sorush Katibeh, who were found with their throats cut in August 1991.</t>
	<h>Shapour Bakhtiar died in 1991.</h>
</pair>
<pair id="580" value="TRUE" task="QA">
	<t>The program will include Falla&apos;s &quot;Night in the Gardens of Spain,&quot; Ravel&apos;s Piano Concerto in G, Berlioz&apos;s Overture to &quot;Beatrice and Benedict,&quot; and Roy Harris&apos; Symphony No. 3.</t>
	<h>&quot;Beatrice and Benedict&quot; is an overture by Berlioz.</h>
</pair>
<pair id="581" value="TRUE" task="QA">
	<t>To the world, M. Larry Lawrence, the new U.S. emissary to Switzerland who hosted President Clinton on his Southern California vacation, will be known as Mr. Ambassador.</t>
	<h>Larry Lawrence is the head of the U.S. Embassy in Switzerland.</h>
</pair>
<pair id="582" value="TRUE" task="QA">
	<t>Amid rumors that China&apos;s 90-year-old senior leader, Deng Xiaoping, is near death, the visit also comes at a propitious moment to establish relationships with top officials, both military and civilian, who are likely to play a role in the post-Deng succession period as China struggles to find a new leader.</t>
	<h>Deng Xiaoping is 90 years old.</h>
</pair>
<pair id="583" value="FALSE" task="QA">
	<t>While civilians ran for cover or fled to the countryside, Russian forces were seen edging their artillery guns closer to Grozny, and Chechen fighters were offering little resistance.</t>
	<h>Grozny is the capital of Chechnya.</h>
</pair>
<pair id="585" value="TRUE" task="QA">
	<t>Former tennis star Vitas Gerulaitis died in such fashion in September, from a lethal carbon monoxide buildup related to the faulty installation of a propane heater.</t>
	<h>Vitas Gerulaitis died of carbon monoxide poisoning.</h>
</pair>
<pair id="586" value="TRUE" task="QA">
	<t>The two suspects belong to the 30th Street gang, which became embroiled in one of the most notorious recent crimes in Mexico: a shootout at the Guadalajara airport in May, 1993, that killed Cardinal Juan Jesus Posadas Ocampo and six others.</t>
	<h>Cardinal Juan Jesus Posadas Ocampo died in 1993.</h>
</pair>
<pair id="587" value="TRUE" task="QA">
	<t>Two midsummer cruises aboard Clipper Adventure Cruises&apos; 140-passenger World Discoverer (July 8 and Aug. 9) will take you to the wind-swept cliffs of the Pribilof Islands in the Bering Sea, where cartoon-faced horned and tufted puffins stare.</t>
	<h>The Pribilof Islands are located in the Bering Sea.</h>
</pair>
<pair id="589" value="TRUE" task="QA">
	<t>That prompted Clinton, wife Hillary Rodham Clinton and daughter Chelsea to spend a cold and dreary Saturday in Minsk.</t>
	<h>Clinton&apos;s wife is called Hillary Rodham Clinton.</h>
</pair>
<pair id="590" value="TRUE" task="QA">
	<t>Judie Vivian, chief executive at ProMedica, a medical service company that helps sustain the 2-year-old Vietnam Heart Institute in Ho Chi Minh City (formerly Saigon), said that so far about 1,500 children have received treatment.</t>
	<h>The previous name of Ho Chi Minh City was Saigon.</h>
</pair>
<pair id="591" value="TRUE" task="QA">
	<t>A jury is slated to decide for the first time whether Jack Kevorkian, famed as &quot;Dr. Death,&quot; has violated Michigan&apos;s assisted-suicide ban, while the state continues to grapple with the issue of what to allow when the ill want to end their pain by ending their lives.</t>
	<h>Jack Kevorkian is the real name of &quot;Dr. Death&quot;.</h>
</pair>
<pair id="592" value="TRUE" task="QA">
	<t>He endeared himself to artists by helping them in lean years and following their careers, said Henry Hopkins, chairman of UCLA&apos;s art department, director of the UCLA/Armand Hammer Museum and Cultural Center and former director of the Weisman foundation.</t>
	<h>The UCLA/Hammer Museum is directed by Henry Hopkins.</h>
</pair>
<pair id="593" value="TRUE" task="QA">
	<t>Before the game, Alabama Birmingham Athletic Director and Coach Gene Bartow presented Cal State Northridge with a $5,000 check from Rust International Corp., for earthquake relief.</t>
	<h>Gene Bartow coaches Alabama Birmingham.</h>
</pair>
<pair id="594" value="TRUE" task="QA">
	<t>&quot;For the first time in history, the players are investing their own money to ensure the future of the game,&quot; Atlanta Brave pitcher Tom Glavine said.</t>
	<h>Tom Glavine plays for the Atlanta Braves.</h>
</pair>
<pair id="601" value="FALSE" task="QA">
	<t>Wilson has, after all, produced all three Offspring albums, including &quot;Smash,&quot; the one that has astonished everybody by selling 1 million copies in four months, establishing the heretofore unknown group as the leader, with Green Day, of an unprecedented wave of commercial success for punk.</t>
	<h>&quot;Smash&quot; is the title of the third album of the Offspring.</h>
</pair>
<pair id="602" value="FALSE" task="QA">
	<t>Historians estimate that 800,000 Chechens were stuffed into rail cars and deported to Kazakhstan and Siberia, and 240,000 of them died en route.</t>
	<h>Stalin deported 800,000 Chechens.</h>
</pair>
<pair id="603" value="FALSE" task="QA">
	<t>Germans vote for a party, rather than a person, and the left-of-center Social Democrats do not score as well in polls as Scharping himself.</t>
	<h>Rudolph Scharping is a member of the Social Democrats.</h>
</pair>
<pair id="606" value="FALSE" task="QA">
	<t>&quot;That film wasn&apos;t too successful, but then &apos;WarGames,&apos; which was successful, came out right when I won the Tony for &apos;Brighton Beach&apos; in 1983.</t>
	<h>The film &quot;WarGames&quot; was shot in 1983.</h>
</pair>
<pair id="609" value="FALSE" task="QA">
	<t>About half were along a 20-mile stretch of Santa Monica Bay from Topanga Canyon Boulevard to the Palos Verdes Peninsula.</t>
	<h>The coastline of Santa Monica Bay is 50 miles long.</h>
</pair>
<pair id="611" value="FALSE" task="QA">
	<t>The Chapin Library&apos;s main attraction is its collection of Revolutionary-era documents, including a 1776 printed version of the Declaration of Independence.</t>
	<h>The Declaration of Independence was signed in 1776.</h>
</pair>
<pair id="613" value="FALSE" task="QA">
	<t>20th Century spokesman Rick Dinon said that between the time it applied for the rate increase and changed its mind, the estimated quake losses had ballooned by several hundred million dollars.</t>
	<h>Rick Dinon is the senior vice president of 20th Century Insurance Co.</h>
</pair>
<pair id="614" value="FALSE" task="QA">
	<t>In naming Guillermo Ortiz to be Mexico&apos;s finance minister, President Ernesto Zedillo appointed a friend, former colleague and, like himself, a U.S.-trained economist.</t>
	<h>Guillermo Ortiz was born in Mexico.</h>
</pair>
<pair id="616" value="FALSE" task="QA">
	<t>This was, after all, Chuck Yeager, a guy with all the right stuff, the biggest top gun of them all, whose post-World War II exploits in the topsy-turvy world of supersonic air travel helped pave the way for space exploration.</t>
	<h>Chuck Yeager broke the sound barrier in 1947.</h>
</pair>
<pair id="619" value="FALSE" task="QA">
	<t>Fiat&apos;s Gianni Agnelli, owner of Juventus, was quoted by Italian newspapers as saying that when Baggio came off the field after the Mexico game, &quot;He looked like a wet rabbit.&quot;</t>
	<h>Giovanni Agnelli is the president of Fiat.</h>
</pair>
<pair id="620" value="FALSE" task="QA">
	<t>PERSPECTIVE ON BOSNIA; A BALKANS PEACE THAT CANNOT LAST</t>
	<h>Bosnia is located in the former Yugoslavia.</h>
</pair>
<pair id="623" value="FALSE" task="QA">
	<t>Gunmen loyal to Bosnian Serb nationalist leader Radovan Karadzic conquered 70% of Bosnia with their arsenal of tanks, aircraft and howitzers bequeathed by the Yugoslav army.</t>
	<h>Radovan Karadzic is the leader of Bosnia.</h>
</pair>
<pair id="625" value="FALSE" task="QA">
	<t>This year, however, the contest has taken on a new urgency as the Clinton Administration, moving to block the Pyongyang government&apos;s bid to build a nuclear arsenal, has rekindled some of the passion in North Korea&apos;s defiance of the West.</t>
	<h>Pyongyang is the capital of North Korea.</h>
</pair>
<pair id="626" value="FALSE" task="QA">
	<t>In Seoul, Han confirmed that all North Korean media on Monday had started referring to Kim Jong Il as &quot;His Excellency&quot; or by the term previously reserved for his father, &quot;the Great Leader.&quot; Until now, the younger Kim has been called &quot;the Dear Leader.&quot;</t>
	<h>Kim Il Sung&apos;s son is called Kim Jong Il.</h>
</pair>
<pair id="627" value="FALSE" task="QA">
	<t>Swiss police confirmed Thursday that cult leader Luc Jouret was among the dead found in the Order of the Solar Temple&apos;s fire-gutted chalet in the alpine village of Granges-sur-Salvan.</t>
	<h>Luc Jouret was the leader of the Order of the Solar Temple.</h>
</pair>
<pair id="629" value="FALSE" task="QA">
	<t>It is an image familiar to many Southern Californians but vividly illustrative in this Egyptian metropolis, where a U.N. conference on global population is trying for the first time to draw clear links between population growth and the environment.</t>
	<h>The International Conference on Population and Development was held in Cairo.</h>
</pair>
<pair id="632" value="FALSE" task="QA">
	<t>It rewrites the rules of global trade, established by the General Agreement on Tariffs and Trade, or GATT, in 1947, and modified in multiple rounds of negotiations since then.</t>
	<h>GATT was formed in 1947.</h>
</pair>
<pair id="639" value="FALSE" task="QA">
	<t>But the retired teacher comes down on the other side of an emotional debate about whether Estonia, Sweden and Finland should spend the $70 million needed to raise the Estonia and the estimated 800 bodies entombed inside.</t>
	<h>910 passengers died in the &quot;Estonia&quot; shipwreck.</h>
</pair>
<pair id="641" value="FALSE" task="QA">
	<t>&quot;Mayday! Here is Estonia! Outside Uto lighthouse. We have listed 20 to 30 degrees,&quot; the Finnish Coast Guard quoted the distress signal.</t>
	<h>The Estonia sank south of Uto island.</h>
</pair>
<pair id="21" value="FALSE" task="PP">
	<t>Canada rig count at 148, down 46 compared to last week&apos;s and down 27 compared to last year&apos;s.</t>
	<h>Last year, the tally was 148</h>
</pair>
<pair id="140" value="TRUE" task="RC">
	<t>A senior coalition official in Iraq said the body, which was found by U.S. military police west of Baghdad, appeared to have been thrown from a vehicle.</t>
	<h>A body has been found by U. S. military police.</h>
</pair>
<pair id="143" value="TRUE" task="RC">
	<t>U.S. forces have been engaged in intense fighting after insurgents launched simultaneous attacks in several Iraqi cities, including Fallujah and Baqubah.</t>
	<h>Fallujah and Baqubah are Iraqi cities.</h>
</pair>
<pair id="144" value="TRUE" task="RC">
	<t>Paul Bremer, the top U.S. civilian administrator in Iraq, and Iraq&apos;s new president, Ghazi al-Yawar, visited the northern Iraqi city of Kirkuk.</t>
	<h>Ghazi al-Yawar is Iraq&apos;s new president.</h>
</pair>
<pair id="145" value="TRUE" task="RC">
	<t>Arroyo was the favorite of investors because of her experience as a trained economist and government manager.</t>
	<h>Arroyo has experience as an economist and as a government manager.</h>
</pair>
<pair id="147" value="TRUE" task="RC">
	<t>The Philippine Stock Exchange Composite Index rose 0.1 percent to 1573.65.</t>
	<h>The Philippine Stock Exchange Composite Index rose.</h>
</pair>
<pair id="148" value="FALSE" task="RC">
	<t>The Philippine Stock Exchange Composite Index rose 0.1 percent to 1573.65.</t>
	<h>The Philippine Stock Exchange Composite Index dropped.</h>
</pair>
<pair id="150" value="TRUE" task="RC">
	<t>The government operations came a day after guerrillas in camouflage fatigues rampaged through the streets of Nazran, Ingushetia&apos;s capital, firing rocket-propelled grenades at police stations, taking over checkpoints and setting fire to government buildings.</t>
	<h>Ingushetia&apos;s capital is Nazran.</h>
</pair>
<pair id="152" value="FALSE" task="RC">
	<t>Twenty-five of the dead were members of the law enforcement agencies and the rest of the 67 were civilians.</t>
	<h>25 of the dead were civilians.</h>
</pair>
<pair id="153" value="TRUE" task="RC">
	<t>The Mona Lisa, painted by Leonardo da Vinci from 1503-1506, hangs in Paris&apos; Louvre Museum.</t>
	<h>The Mona Lisa is in France.</h>
</pair>
<pair id="154" value="TRUE" task="RC">
	<t>A male gorilla escaped from his cage in the Berlin zoo and sent terrified visitors running for cover, the zoo said yesterday.</t>
	<h>A gorilla escaped from his cage in a zoo in Germany.</h>
</pair>
<pair id="155" value="TRUE" task="RC">
	<t>Clonaid, which claims to have produced 13 cloned babies worldwide, told the Streats daily newspaper two Singaporean couples had signed deals agreeing to pay $200,000 to conceive children through cloning.</t>
	<h>Clonaid has cloned 13 babies.</h>
</pair>
<pair id="157" value="TRUE" task="RC">
	<t>Four days of talks got underway with the US announcing the first significant overture to North Korea since George W Bush took office three years ago.</t>
	<h>George W. Bush entered the US presidency 3 years ago.</h>
</pair>
<pair id="160" value="TRUE" task="RC">
	<t>If you suffer from certain genetic illnesses, or carry a gene for that illness, scientists can take one or two cells to check for those genes and transfer only healthy embryos.</t>
	<h>Scientists can determine whether an embryo has genetic illnesses or is a carrier of them.</h>
</pair>
<pair id="162" value="FALSE" task="RC">
	<t>Vodafone&apos;s share of net new subscribers in Japan has dwindled in recent months.</t>
	<h>There have been many new subscribers to Vodafone in Japan in the past few months.</h>
</pair>
<pair id="163" value="FALSE" task="RC">
	<t>This case is one of the first to be prosecuted under a new U.S. law regulating unwanted e-mail.</t>
	<h>There is a new U. S. law that bans e-mail.</h>
</pair>
<pair id="167" value="TRUE" task="RC">
	<t>Peter Voser, a 46-year-old who joined ABB from Shell 2-1/2 years ago, will rejoin the Anglo-Dutch company on October 4.</t>
	<h>Peter Voser has worked for Shell in the past.</h>
</pair>
<pair id="170" value="FALSE" task="RC">
	<t>Bombs exploded in two Turkish cities Thursday only days before Turkey plays host to a NATO summit.</t>
	<h>Turkey plays host to suicide bombers.</h>
</pair>
<pair id="171" value="FALSE" task="RC">
	<t>The terrorist is suspected of being behind several deadly kidnappings and dozens of suicide attacks in Iraq.</t>
	<h>Terrorist kidnaps dozens of Iraqis.</h>
</pair>
<pair id="173" value="FALSE" task="RC">
	<t>However, witnesses said some of the black-clad gunmen who attacked a police station and government buildings in Baquba, 60 km (40 miles) northwest of Baghdad, proclaimed loyalty to Zarqawi and wore yellow headbands linking them to his group.</t>
	<h>Some of the gunmen showed loyalty to Baquba&apos;s group.</h>
</pair>
<pair id="175" value="FALSE" task="RC">
	<t>South Korean President Roh Moo-hyun Thursday asked the Board of Audit and Inspection (BAI) to investigate questions arising about the Foreign Ministry&apos;s response to the kidnapping of a South Korean in Iraq who was later killed by Muslim militants, according to Yonhap.</t>
	<h>Roh Moo-hyun asked the BAI to kidnap a South Korean in Iraq.</h>
</pair>
<pair id="176" value="TRUE" task="RC">
	<t>South Korean President Roh Moo-hyun Thursday asked the Board of Audit and Inspection (BAI) to investigate questions arising about the Foreign Ministry&apos;s response to the kidnapping of a South Korean in Iraq who was later killed by Muslim militants, according to Yonhap.</t>
	<h>A South Korean in Iraq was killed by Muslim militants.</h>
</pair>
<pair id="177" value="FALSE" task="RC">
	<t>Increased storage isn&apos;t all Microsoft will be offering its Hotmail users--they can also look forward to free anti-virus protection.</t>
	<h>Microsoft won&apos;t offer increased storage to its users.</h>
</pair>
<pair id="178" value="TRUE" task="RC">
	<t>Increased storage isn&apos;t all Microsoft will be offering its Hotmail users--they can also look forward to free anti-virus protection.</t>
	<h>Microsoft will provide free anti-virus protection.</h>
</pair>
<pair id="189" value="FALSE" task="RC">
	<t>One year after shareholders approved a massive expansion in its pool of stock options, eBay is asking for more.</t>
	<h>Shareholders approved expansion for one year.</h>
</pair>
<pair id="192" value="FALSE" task="RC">
	<t>Oil prices edged up today as Norwegian employers said they would respond to a strike by locking out all workers next week, threatening to shut off almost all oil and gas output.</t>
	<h>Workers strike in response to Norwegian employers&apos; threats.</h>
</pair>
<pair id="193" value="TRUE" task="RC">
	<t>Wal-Mart has received a lot of negative publicity recently, including allegations that it used illegal workers and made employees work without pay during lunch breaks, as well as complaints that it generally underpays employees.</t>
	<h>Wal-Mart faces allegations for underpaying employees.</h>
</pair>
<pair id="195" value="FALSE" task="RC">
	<t>Ashley Olsen has decided to remain with her twin sister, Mary-Kate, instead of going on a planned trip to Australia to promote the opening of the siblings&apos; latest movie adventure &quot;New York Minute,&quot; reports the AP.</t>
	<h>Ashley Olsen plans a trip to Australia with Mary-Kate.</h>
</pair>
<pair id="196" value="TRUE" task="RC">
	<t>Ashley Olsen has decided to remain with her twin sister, Mary-Kate, instead of going on a planned trip to Australia to promote the opening of the siblings&apos; latest movie adventure &quot;New York Minute,&quot; reports the AP.</t>
	<h>The Olsen twins star in &quot;New York Minute.&quot;</h>
</pair>
<pair id="199" value="FALSE" task="RC">
	<t>Traditionally, 60 percent of the tickets sold for a stop on the Vans Warped Tour, for example, occur six days prior to the show.</t>
	<h>Most tours only sell 60 percent of the tickets.</h>
</pair>
<pair id="201" value="FALSE" task="RC">
	<t>Passions surrounding Germany&apos;s final match at the Euro 2004 soccer championships turned violent when a woman stabbed her partner in the head because she didn&apos;t want to watch the game on television.</t>
	<h>A woman passionately wanted to watch the soccer championship.</h>
</pair>
<pair id="202" value="TRUE" task="RC">
	<t>Passions surrounding Germany&apos;s final match at the Euro 2004 soccer championships turned violent when a woman stabbed her partner in the head because she didn&apos;t want to watch the game on television.</t>
	<h>A man was stabbed because of a soccer game.</h>
</pair>
<pair id="203" value="FALSE" task="RC">
	<t>Draft experts say as many as eight U.S. high school prospects could be taken in the first round of the two-round draft, as well as up to eight international players.</t>
	<h>Draft experts draft eight international players.</h>
</pair>
<pair id="205" value="FALSE" task="RC">
	<t>In any case, the fact that this week Michael Melvill, a 63-year-old civilian pilot, guided a tiny rocket-ship more than 100 kilometres above the Earth and then glided it safely back to Earth, is a cause for celebration.</t>
	<h>Michael Melvill guided more than 100 rocket-ships above the Earth.</h>
</pair>
<pair id="209" value="FALSE" task="RC">
	<t>A joint survey by two conservation groups, World Conservation Union and the World Wildlife Fund, says the black rhino population has risen to over 3,600. That is an increase of 500 animals over the last two years.</t>
	<h>Two conservation groups have increased the black rhino population.</h>
</pair>
<pair id="211" value="FALSE" task="RC">
	<t>The German-based team say their study is the only report of prolonged hibernation in a tropical mammal.</t>
	<h>The team studies hibernating mammals in Germany.</h>
</pair>
<pair id="213" value="FALSE" task="RC">
	<t>Comdex -- once among the world&apos;s largest trade shows, the launching pad for new computer and software products, and a Las Vegas fixture for 20 years -- has been canceled for this year.</t>
	<h>Comdex launches trade shows for 20 years.</h>
</pair>
<pair id="214" value="TRUE" task="RC">
	<t>Comdex -- once among the world&apos;s largest trade shows, the launching pad for new computer and software products, and a Las Vegas fixture for 20 years -- has been canceled for this year.</t>
	<h>Los Vegas hosted the Comdex trade show for 20 years.</h>
</pair>
<pair id="217" value="TRUE" task="RC">
	<t>A variety of devices could be powered selectively from a single-power source carried on the body via multiple power supply signals at different frequencies, according to the patent abstract.</t>
	<h>The patent abstract shows a number of devices using a single source.</h>
</pair>
<pair id="220" value="FALSE" task="RC">
	<t>Canadian wireless technology licensing company Wi-LAN has begun legal action against Cisco, alleging the networking giant&apos;s Linksys and Aironet products are making use of its intellectual property without permission.</t>
	<h>Linksys and Aironet begin legal action against a Canadian company.</h>
</pair>
<pair id="221" value="TRUE" task="RC">
	<t>The organisation reports that it has recently seen a significant rise in the number of complaints and some of these involve modem connections being redirected, unbeknown to the users.</t>
	<h>Users were unaware of the modem connections&apos; redirection.</h>
</pair>
<pair id="222" value="FALSE" task="RC">
	<t>The organisation reports that it has recently seen a significant rise in the number of complaints and some of these involve modem connections being redirected, unbeknown to the users.</t>
	<h>Complaints arose in the organisation about users who redirect their modem connections.</h>
</pair>
<pair id="227" value="FALSE" task="RC">
	<t>A closely divided U.S. Supreme Court said on Thursday its 2002 ruling that juries and not judges must impose a death sentence applies only to future cases, a decision that may affect more than 100 death row inmates.</t>
	<h>The Supreme Court decided that only judges can impose the death sentence.</h>
</pair>
<pair id="230" value="FALSE" task="RC">
	<t>In Johannesburg, about 500 angry AIDS activists, many wearing red and white T-shirts that said &quot;HIV Positive,&quot; criticized Bush, saying he had hurt the global fight against AIDS by spending billions of dollars on war.</t>
	<h>In Johannesburg, activists complained that Bush spent billions of dollars on the global fight against AIDS instead of on war.</h>
</pair>
<pair id="231" value="TRUE" task="RC">
	<t>The memorandum noted the United Nations estimated that 2.5 million to 3.5 million people died of AIDS last year.</t>
	<h>Over 2 million people died of AIDS last year.</h>
</pair>
<pair id="232" value="TRUE" task="RC">
	<t>A compound in breast milk has been found to destroy many skin warts, raising hopes it also might prove effective against cervical cancer and other lethal diseases caused by the same virus.</t>
	<h>Breast milk may help fight cervical cancer.</h>
</pair>
<pair id="234" value="TRUE" task="RC">
	<t>Only a week after it had no comment on upping the storage capacity of its Hotmail e-mail service, Microsoft early Thursday announced it was boosting the allowance to 250MB to follow similar moves by rivals such as Google, Yahoo, and Lycos.</t>
	<h>Microsoft&apos;s Hotmail has raised its storage capacity to 250MB.</h>
</pair>
<pair id="235" value="FALSE" task="RC">
	<t>Saddam Hussein was being treated with &quot;dignity and respect.&quot;</t>
	<h>Saddam Hussein was being treated as a dignitary.</h>
</pair>
<pair id="240" value="FALSE" task="RC">
	<t>Shares of Salesforce closed Wednesday at $17.20, more than 50% above their offering price.</t>
	<h>Salesforce shares were more than 50% above their offering price of $17.20.</h>
</pair>
<pair id="241" value="TRUE" task="RC">
	<t>Nevertheless, Salesforce.com&apos;s stock--which began trading on the New York Stock Exchange under the symbol &quot;CRM&quot;--got a Wall Street reception in line with that of other recent successful tech IPOs.</t>
	<h>Salesforce.com started trading under the symbol &quot;CRM.&quot;</h>
</pair>
<pair id="244" value="TRUE" task="RC">
	<t>Binge drinking among young women is on the rise, bringing with it a number of health consequences, including fetal alcohol syndrome.</t>
	<h>Young women are binge drinking more, which can lead to the health risk of fetal alcohol syndrome.</h>
</pair>
<pair id="249" value="TRUE" task="RC">
	<t>Other wildlife, such as gemsbok, zebras and springbok, are also dependent on the Ugab wetlands.</t>
	<h>Zebras depend on the Ugab wetlands.</h>
</pair>
<pair id="762" value="TRUE" task="CD">
	<t>A two-day auction of property belonging to actress Katharine Hepburn brought in 3.2 million pounds.</t>
	<h>A two-day auction of property belonging to actress Katharine Hepburn brought in £3.2m.</h>
</pair>
<pair id="763" value="TRUE" task="CD">
	<t>Treasures belonging to Hollywood legend Katharine Hepburn have raised £3.2m at a two-day auction in America.</t>
	<h>A two-day auction of property belonging to actress Katharine Hepburn brought in 3.2 million pounds.</h>
</pair>
<pair id="764" value="TRUE" task="CD">
	<t>Hepburn&apos;s family will receive the proceeds from the sale.</t>
	<h>Proceeds go to Hepburn&apos;s family.</h>
</pair>
<pair id="765" value="TRUE" task="CD">
	<t>Money raised from the sale will go into a trust for Hepburn&apos;s family.</t>
	<h>Proceeds go to Hepburn&apos;s family.</h>
</pair>
<pair id="766" value="TRUE" task="CD">
	<t>A small bronze bust of Spencer Tracy sold for £174,000.</t>
	<h>A small bronze bust of Spencer Tracy made £174,000.</h>
</pair>
<pair id="767" value="TRUE" task="CD">
	<t>Hepburn, a four-time Academy Award winner, died last June in Connecticut at age 96.</t>
	<h>Hepburn, who won four Oscars, died last June aged 96.</h>
</pair>
<pair id="768" value="FALSE" task="CD">
	<t>A small bronze bust of Spencer Tracy sold for £174,000.</t>
	<h>A small bronze bust of Spencer Tracy made £180,447.</h>
</pair>
<pair id="769" value="TRUE" task="CD">
	<t>The most sought after piece and the most expensive item was a bronze bust of Spencer Tracy that Hepburn created in the 1960s.</t>
	<h>The highest-selling item was a bronze bust made by Hepburn in the 1960s of her actor lover Spencer Tracy.</h>
</pair>
<pair id="770" value="TRUE" task="CD">
	<t>Hepburn&apos;s platinum, diamond and sapphire brooch had been estimated to fetch just $20,000, but sold for $120,000, six times its estimated price.</t>
	<h>Hepburn&apos;s diamond and sapphire brooch fetched $120,000.</h>
</pair>
<pair id="771" value="FALSE" task="CD">
	<t>Nichols, 49, was convicted in the April 19, 1995, bombing of the Alfred P. Murrah Federal Building in Oklahoma City.</t>
	<h>Nichols was sentenced to life in prison for the April 19, 1995, bombing of the Oklahoma City federal building.</h>
</pair>
<pair id="772" value="TRUE" task="CD">
	<t>Nichols was found guilty May 26 of 161 counts of first-degree murder for 160 victims and an unborn child in a state trial.</t>
	<h>The state charges against Nichols are for 160 victims and one victim&apos;s fetus.</h>
</pair>
<pair id="775" value="TRUE" task="CD">
	<t>A statement said to be from al Qaida, claimed the terror group had killed one American and kidnapped another in Riyadh.</t>
	<h>A U.S. citizen working in Riyadh has been kidnapped after a colleague in the same company was shot dead yesterday.</h>
</pair>
<pair id="778" value="TRUE" task="CD">
	<t>Voting for a new European Parliament has been clouded by apathy.</t>
	<h>Apathy clouds EU voting.</h>
</pair>
<pair id="779" value="FALSE" task="CD">
	<t>Nineteen of the European Union&apos;s 25 member states were voting in the biggest transnational elections ever held, and the first for the EU since the bloc&apos;s expansion into the former communist eastern Europe on May 1.</t>
	<h>Nearly 350 million people were eligible to vote since the EU took in 10 new members on May 1.</h>
</pair>
<pair id="781" value="TRUE" task="CD">
	<t>Voting for a new European Parliament was clouded by concerns over apathy.</t>
	<h>Voting for a new European Parliament has been clouded by apathy .</h>
</pair>
<pair id="783" value="TRUE" task="CD">
	<t>Sharon sent dismissal letters to Benny Elon and Avigdor Lieberman, who oppose his withdrawal plan, on Friday.</t>
	<h>On Friday,Sharon fired Benny Elon and Avigdor Lieberman.</h>
</pair>
<pair id="785" value="TRUE" task="CD">
	<t>The U.S. Army acceded to a request from the local governor to keep U.S. troops away from the Imam Ali Shrine in Najaf.</t>
	<h>The U.S. Army agreed to a request from the local governor to keep US troops away from the Imam Ali Shrine in Najaf.</h>
</pair>
<pair id="786" value="TRUE" task="CD">
	<t>Assailants also ambushed two civilian sport utility vehicles, favoured by Western civilian contractors, on the road to Baghdad&apos;s international airport</t>
	<h>Assailants also ambushed two civilian sport utility vehicles on the road to Baghdad&apos;s international airport.</h>
</pair>
<pair id="787" value="TRUE" task="CD">
	<t>Five U.S. soldiers were killed and five wounded Friday in an ambush near the Shiite neighborhood Sadr City.</t>
	<h>Five US soldiers were killed and five wounded on Friday in an ambush near the Shi&apos;ite neighbourhood Sadr City.</h>
</pair>
<pair id="790" value="FALSE" task="CD">
	<t>Heemeyer cut portholes for his guns, then welded a tight enclosure around them so police bullets could not penetrate.</t>
	<h>Out of an old bulldozer, Heemeyer built a concrete box that no police bullet could penetrate.</h>
</pair>
<pair id="791" value="FALSE" task="CD">
	<t>Police found four weapons-two semiautomatic machine guns, a .223-caliber rifle and two handguns in the vehicle.</t>
	<h>Police found four weapons - a .50-calibre rifle, two military style assault rifles and a handgun in the vehicle.</h>
</pair>
<pair id="793" value="TRUE" task="CD">
	<t>Heemeyer equipped an old bulldozer with three television cameras and monitors so he could see to steer.</t>
	<h>Heemeyer had installed television cameras connected to three monitors so he could see where he was going.</h>
</pair>
<pair id="794" value="TRUE" task="CD">
	<t>The 7-4 defeat by Long Beach State, pushed the Cardinal to the brink in the double-elimination format of NCAA regionals.</t>
	<h>Stanford Cardinal were defeated by Long Beach State, 7-4.</h>
</pair>
<pair id="795" value="TRUE" task="CD">
	<t>The two presidents, Bush and Chirac, were honored with a 21-gun salute.</t>
	<h>The two presidents, Bush and Chirac, were honoured with a 21-gun salute.</h>
</pair>
<pair id="799" value="FALSE" task="CD">
	<t>Reagan announced he had Alzheimer&apos;s disease, an incurable brain affliction.</t>
	<h>Reagan died of pneumonia complicated by Alzheimer&apos;s disease</h>
</pair>
<pair id="800" value="TRUE" task="CD">
	<t>Reagan was seriously wounded by a bullet fired by John Hinckley Jr. in an attempted assassination, but made a remarkably speedy recovery.</t>
	<h>Reagan survived an attempted assassin&apos;s bullets.</h>
</pair>
<pair id="801" value="FALSE" task="CD">
	<t>Reagan was seriously wounded by a bullet fired by John Hinckley Jr.</t>
	<h>John W. Hinckley Jr. shot Reagan in the chest.</h>
</pair>
<pair id="805" value="FALSE" task="CD">
	<t>Desko&apos;s Orange beat Navy 1413 on Monday for the Division I title in men&apos;s lacrosse.</t>
	<h>Desko&apos;s Orange beat Navy 14-13 on Monday for the Division I title in men&apos;s lacrosse.</h>
</pair>
<pair id="811" value="FALSE" task="CD">
	<t>Monica Meadows, a 22-year-old model from Atlanta, was shot in the shoulder on a subway car in New York City.</t>
	<h>Monica Meadows, 23, was shot in shoulder while riding a subway car in New York City</h>
</pair>
<pair id="812" value="FALSE" task="CD">
	<t>Oil prices this Tuesday rose sharply in New York and London reaching a record 42,33 US dollars per barrel, 2.45 US dollars more than last Friday.</t>
	<h>Oil prices this Tuesday surged to an all-time high in New York, at 42 dollars a barrel, 1.92 dollars a barrel more than last Friday.</h>
</pair>
<pair id="814" value="FALSE" task="CD">
	<t>In New York, Nymex light crude oil for July delivery hit $42.38 per barrel on Tuesday</t>
	<h>Crude oil futures surged to an all-time high in New York Tuesday, at 42 dollars a barrel.</h>
</pair>
<pair id="667" value="TRUE" task="CD">
	<t>Traditional performances in Jakarta include wayang dance and drama, gamelan music, and wayang shadow-puppet shows.</t>
	<h>Gamelan music, in which percussion instruments are key, and shadow-puppet shows are popular in Jakarta.</h>
</pair>
<pair id="668" value="TRUE" task="CD">
	<t>Some of the buildings around the city square in the Kota also date from colonial times, including the old city hall ( 1710 ), which has been restored and now serves as the municipal museum.</t>
	<h>The city hall is a museum now.</h>
</pair>
<pair id="670" value="FALSE" task="CD">
	<t>Some of the buildings around the city square in the Kota also date from colonial times, including the old city hall ( 1710 ), which has been restored and now serves as the municipal museum.</t>
	<h>In the Old City are the old port, the Dutch town hall, and a square.</h>
</pair>
<pair id="671" value="TRUE" task="CD">
	<t>The Kota ( &quot;Fort&quot; ), or Old City, for example, sometimes called the downtown section, is the central business district and Indonesia&apos;s financial capital.</t>
	<h>The Kota is the country&apos;s business center.</h>
</pair>
<pair id="673" value="TRUE" task="CD">
	<t>The Istiqlal Mosque, in the northeast corner of Medan Merdeka opposite Lapangan Banteng, is one of the largest mosques in Southeast Asia.</t>
	<h>The Istiqlal Mosque is one of the largest mosques in Southeast Asia.</h>
</pair>
<pair id="674" value="TRUE" task="CD">
	<t>Jakarta lies on a low, flat alluvial plain with historically extensive swampy areas; the parts of the city farther inland are slightly higher.</t>
	<h>The parts of Jakarta away from the coast are on slightly higher land.</h>
</pair>
<pair id="675" value="TRUE" task="CD">
	<t>Jakarta floods easily during the rainy season.</t>
	<h>Jakarta is easily flooded during the rainy season.</h>
</pair>
<pair id="677" value="FALSE" task="CD">
	<t>The Dutch, who ruled Indonesia until 1949, called the city of Jakarta Batavia.</t>
	<h>Formerly ( until 1949 ) Batavia, Jakarta is largest city and capital of Indonesia.</h>
</pair>
<pair id="684" value="FALSE" task="CD">
	<t>On Feb. 1, 1945, the Polish government made Warsaw its capital, and an office for urban reconstruction was set up.</t>
	<h>Warsaw remained Poland&apos;s capital after the war.</h>
</pair>
<pair id="686" value="FALSE" task="CD">
	<t>Jews were confined to the Jewish part of town called a ghetto, and many people there starved to death.</t>
	<h>Disease, starvation, and overcrowding caused thousands to perish before deportations to the Nazi death camps, especially to Treblinka, began in late 1941.</h>
</pair>
<pair id="695" value="FALSE" task="CD">
	<t>In 1596 the Polish king decided to move the capital from Krakow to Warsaw, making Warsaw the most important city in Poland.</t>
	<h>In 1611 the king and his court finally moved from Krakow ( Cracow ) to Warsaw, making it the capital of the Polish state.</h>
</pair>
<pair id="698" value="FALSE" task="CD">
	<t>Saint John&apos;s Cathedral is the oldest church in Warsaw.</t>
	<h>In the Old Town, the Gothic St . John&apos;s Cathedral and the red-brick fortifications known as the Barbican remain from the medieval period.</h>
</pair>
<pair id="700" value="FALSE" task="CD">
	<t>There are many Baroque churches of the Counter-Reformation period, including the Jesuit Church next to the cathedral and the Church of the Holy Cross, which contains Chopin&apos;s heart.</t>
	<h>Sigismund made Warsaw the capital of Poland in 1611.</h>
</pair>
<pair id="707" value="FALSE" task="CD">
	<t>This became Aquincum when the Romans established a military camp and civilian town there at the end of the 1st century AD.</t>
	<h>One of the first organized settlements on the site, though, was the Roman fortress of Aquincum.</h>
</pair>
<pair id="709" value="FALSE" task="CD">
	<t>Budapest is Europe&apos;s largest spa town; there are more than 100 hot springs that spout from Buda&apos;s limestone bedrock.</t>
	<h>There are numerous underground hot springs that contain radium and other minerals, and, since Roman times, bathers have sought them out for their supposed healing properties.</h>
</pair>
<pair id="712" value="FALSE" task="CD">
	<t>To the south of Castle Hill rises the higher Gellert Hill ( 771 feet ), a steep limestone escarpment overlooking the Danube, which provides a panoramic view of the whole city.</t>
	<h>To the south is Gellert Hill, which features the 19th-century Citadel.</h>
</pair>
<pair id="717" value="FALSE" task="CD">
	<t>Budapest consists of two parts, Buda and Pest, which are situated on opposite sides of the river and connected by a series of bridges.</t>
	<h>Pest is on the opposite, east bank.</h>
</pair>
<pair id="718" value="FALSE" task="CD">
	<t>Budapest consists of two parts, Buda and Pest, which are situated on opposite sides of the river and connected by a series of bridges.</t>
	<h>Buda is located on the west bank of the Danube.</h>
</pair>
<pair id="720" value="FALSE" task="CD">
	<t>Budapest consists of two parts, Buda and Pest, which are situated on opposite sides of the river and connected by a series of bridges.</t>
	<h>Budapest consists of two principal parts that were merged in 1873.</h>
</pair>
<pair id="268" value="TRUE" task="IE">
	<t>There can be no doubt that the Administration already is weary of Aristide, a populist Roman Catholic priest who in December, 1990, won an overwhelming victory in Haiti&apos;s only democratic presidential election</t>
	<h>Aristide became president of Haiti in 1990.</h>
</pair>
<pair id="271" value="FALSE" task="IE">
	<t>Evans Paul, the pro-Aristide mayor of Port-au-Prince, said he had been told that the money will go to American lobbyists, politicians and journalists to campaign against the return of Aristide, Haiti&apos;s first democratically elected president</t>
	<h>Aristide is the mayor of Port-au-Prince</h>
</pair>
<pair id="273" value="FALSE" task="IE">
	<t>Cedras, Biamby, and Francois also led the 1991 coup that drove Aristide, Haiti&apos;s first democratically elected president, from office</t>
	<h>Aristide seized power in 1991.</h>
</pair>
<pair id="274" value="TRUE" task="IE">
	<t>U.S. officials said they hope to install Aristide presidential palace in Port-au-Prince about 10 days after U.S. troops land in Haiti, a schedule that an Aristide aide said is acceptable to the ousted president</t>
	<h>Port-au-Prince is in Haiti.</h>
</pair>
<pair id="941" value="TRUE" task="IE">
	<t>The U.S. handed power on June 30 to Iraqâs interim government chosen by the United Nations and Paul Bremer, former governor of Iraq.</t>
	<h>Transfer of power in Iraq on June 30.</h>
</pair>
<pair id="942" value="FALSE" task="IE">
	<t>The U.S. handed power on June 30 to Iraqâs interim government chosen by the United Nations and Paul Bremer, former governor of Iraq.</t>
	<h>The United Nations officialy transferred power to Iraq.</h>
</pair>
<pair id="943" value="TRUE" task="IE">
	<t>Iraq became a sovereign country Monday morning, but only a dozen officials were present at the transfer of power ceremony in the heavily guarded Green Zone of Baghdad. Bremer handed over legal documents that were accepted by Iraq&apos;s interim Prime Minister Iyad Allawi.</t>
	<h>The transfer of power took place in Baghdad.</h>
</pair>
<pair id="945" value="TRUE" task="IE">
	<t>Guerrillas killed a peasant in the city of Flores.</t>
	<h>Guerrillas killed a civilian</h>
</pair>
<pair id="946" value="FALSE" task="IE">
	<t>Metropolitan police personnel specializing in explosives defused the rockets. Some 100 people were working inside the plant.</t>
	<h>100 people were injured</h>
</pair>
<pair id="947" value="TRUE" task="IE">
	<t>The extraditables today claimed responsibility for the murder of Antioquia police commander colonel Waldemar Franklin Quintero, which occurred this morning in Medellin.</t>
	<h>police officer killed</h>
</pair>
<pair id="948" value="FALSE" task="IE">
	<t>Leftist guerrillas early Tuesday attacked a residential neighborhood in northern San Salvador where many government and military leaders have their homes.</t>
	<h>Guerrillas attacked government buildings.</h>
</pair>
<pair id="949" value="FALSE" task="IE">
	<t>Movil Access, a Grupo Salinas company, announced today that Gustavo Guzman will appoint Jose Luis Riera as company CFO of Grupo Iusacell.</t>
	<h>Movil Access appoints Gustavo Guzman as CFO.</h>
</pair>
<pair id="950" value="TRUE" task="IE">
	<t>Movil Access, a Grupo Salinas company, announced today that Gustavo Guzman will appoint Jose Luis Riera as company CFO of Grupo Iusacell.</t>
	<h>Movil Access appoints Jose Luis Riera as CFO.</h>
</pair>
<pair id="951" value="TRUE" task="IE">
	<t>QNX Software Systems Ltd., a leading provider of real-time software and services to the embedded computing market, is pleased to announce the appointment of Mr. Sachin Lawande to the position of vice president, engineering services.</t>
	<h>Sachin Lawande Named VP of Engineering Services at QNX</h>
</pair>
<pair id="952" value="FALSE" task="IE">
	<t>Stefano Falconi, director of finance at the Massachusetts Institute of Technology (MIT), has joined Carnegie Mellon as its vice president for administration and chief financial officer. Falconi succeeds Jeff Bolton, who left the university last July to become chief financial officer at the Mayo Foundation in Rochester, Minn.</t>
	<h>The Massachusetts Institute of Technology (MIT) appoints Stefano Falconi as chief financial officer.</h>
</pair>
<pair id="953" value="TRUE" task="IE">
	<t>Brent Frei, the co-founder of midmarket CRM vendor Onyx Software Corp., plans to step down as chief executive and chairman.</t>
	<h>Brent Frei quits ceo position.</h>
</pair>
<pair id="954" value="FALSE" task="IE">
	<t>Mark Allen, the company&apos;s president and chief operating officer, will become the new CEO.</t>
	<h>Mark Allen is appointed as chief operating officer.</h>
</pair>
<pair id="955" value="TRUE" task="IE">
	<t>C&amp;D Technologies announced that it has closed the acquisition of Datel, Inc.</t>
	<h>C&amp;D Technologies acquired Datel Inc.</h>
</pair>
<pair id="956" value="FALSE" task="IE">
	<t>C&amp;D Technologies announced that it has closed the acquisition of Datel, Inc.</t>
	<h>Datel acquired C&amp;D Technologies</h>
</pair>
<pair id="957" value="FALSE" task="IE">
	<t>Ssangyong Motor was taken over by creditors after it collapsed under heavy debts during the 1997-98 Asian financial crisis.</t>
	<h>Asian financial crisis takes over Ssangyong Motor</h>
</pair>
<pair id="350" value="TRUE" task="MT">
	<t>The American Defense Department reported today, that the bombing runs against Iraq are being especially carried out via cruise missiles launched from American aircraft carriers and B52 bombers.</t>
	<h>The Pentagon reported today, that the bombing runs against Iraq are being especially carried out via cruise missiles launched from American aircrafts.</h>
</pair>
<pair id="352" value="FALSE" task="MT">
	<t>The American State Department announced that Russia recalled her ambassador to the United States &quot;for consultation&quot; due to the bombing operations on Iraq.</t>
	<h>An official source in the American Ministry of Foreign Affairs announced that Russia called the United States &quot;for consultation&quot; because of the bombings on Iraq .</h>
</pair>
<pair id="353" value="FALSE" task="MT">
	<t>The humane organization, Caritas, quoting its branch in Iraq, announced today, in Germany, that several Iraqi hospitals, especially Saddam Hospital, which is considered the biggest hospital in Iraq, were hit in the American-British bombing of the Iraqi capital.</t>
	<h>An official source for Caritas announced today in Germany, that several Iraqi hospitals, (excluding Saddam Hospital, which is the biggest hospital in Iraq,) were hit in the American-British shelling of Baghdad.</h>
</pair>
<pair id="355" value="TRUE" task="MT">
	<t>An Iraqi official reported today, Saturday, that 68 Iraqi civilians were killed as a result of the American and British bombing on Iraq and that their funerals were held today in Baghdad.</t>
	<h>Reports from an Iraqi official today, Saturday, said that the 68 civilians killed as a result of the Anglo-American bombing of Iraq, were buried today in Baghdad .</h>
</pair>
<pair id="357" value="TRUE" task="MT">
	<t>The funeral procession headed to the headquarters of the United Nations Development Programme in Baghdad, where funeral goers held banners denouncing the Americans as &quot;Enemies of God.&quot;</t>
	<h>The funeral procession had been directed to the UNDP headquarters in Baghdad, where signs denouncing Americans as &quot;enemies of God,&quot; were seen.</h>
</pair>
<pair id="363" value="FALSE" task="MT">
	<t>Baghdad had announced that it will stop cooperating with UNSCOM completely but indicated that it will not ask for their departure.</t>
	<h>Baghdad announced the complete halt in their cooperation with UNSCOM, and said also, that it will ask them to leave.</h>
</pair>
<pair id="378" value="TRUE" task="MT">
	<t>This opinion poll was conducted on the sixth and seventh of October, and included a cross section of 861 adults with a margin of error estimated at 4%.</t>
	<h>This poll was carried out on the 6th and 7th of October, and included a segment of 861 people with a margin of error estimated at 4%.</h>
</pair>
<pair id="380" value="FALSE" task="MT">
	<t>Nevertheless, 58 percent of Americans expressed their satisfaction with the President&apos;s job performance. 44 percent supported Nixon at the very beginning of the investigation into Watergate.</t>
	<h>Although 58% of Americans are unsatisfied with Clinton&apos;s job performance, 44% found Nixon&apos;s work adequate at the start of the Watergate scandal.</h>
</pair>
<pair id="465" value="FALSE" task="PP">
	<t>Boise and OfficeMax customers will have the opportunity to get involved with the Belief in Hope campaign in a variety of ways.</t>
	<h>Boise to acquire OfficeMax.</h>
</pair>
<pair id="466" value="TRUE" task="PP">
	<t>The Yellowstone Park Foundation recognizes the following organizations for their generous support in helping to protect the wonders and wildlife of Yellowstone National Park.</t>
	<h>The Yellowstone Park Foundation would like to acknowledge and thank the following organizations for their generous support.</h>
</pair>
<pair id="468" value="TRUE" task="PP">
	<t>Ostriches put their heads into the sand to avoid the wind.</t>
	<h>Ostriches bury their heads in the sand.</h>
</pair>
<pair id="469" value="TRUE" task="PP">
	<t>In 1997, insurance companies paid out $51.6 billion for prescription drugs.</t>
	<h>Insurance companies cover prescription drugs.</h>
</pair>
<pair id="474" value="TRUE" task="PP">
	<t>Representatives from 142 nations are expected to sit down in Doha Qatar, next Friday for the World Trade Organization&apos;s (WTO) fourth Ministerial Conference.</t>
	<h>Representatives of the 142 member countries of the World Trade Organization will gather in Doha, Qatar, next Friday.</h>
</pair>
<pair id="476" value="TRUE" task="PP">
	<t>Two women from two counties are dead and police have some clues as to who murdered them.</t>
	<h>Police gather clues in double assassination.</h>
</pair>
<pair id="477" value="TRUE" task="PP">
	<t>Trained volunteers are collecting baseline data on water quality, and testing for selected suspected contaminants of the coral reef.</t>
	<h>Volunteers gather baseline data.</h>
</pair>
<pair id="478" value="FALSE" task="PP">
	<t>Putin and Bush say Iran doesn&apos;t have evil nuclear ambitions.</t>
	<h>Bush and Putin urge Iran to give up nuclear ambitions.</h>
</pair>
<pair id="480" value="TRUE" task="PP">
	<t>Iran is said to give up al Qaeda members.</t>
	<h>Iran hands over al Qaeda members.</h>
</pair>
<pair id="482" value="TRUE" task="PP">
	<t>Hollywood actress Minnie Driver is taking a break from films to work in a sweatshop in Cambodia.</t>
	<h>Actress Minnie Driver gives up Hollywood for Cambodian sweat shop.</h>
</pair>
<pair id="483" value="TRUE" task="PP">
	<t>By clicking here, you can return to the login page.</t>
	<h>Click here to go back to the login page.</h>
</pair>
<pair id="484" value="FALSE" task="PP">
	<t>The weapon Inspectors have had since 1991 to peacefully disarm Iraq of its weapons of mass destruction.</t>
	<h>Weapons inspectors will go back to Iraq.</h>
</pair>
<pair id="486" value="TRUE" task="PP">
	<t>Following the successful bid to bring the 2010 Ryder Cup to Wales, the Wales Tourist Board has wasted little time in commissioning work to ensure that the benefits accruing from the event are felt throughout the country.</t>
	<h>Wales to host 2010 Ryder Cup.</h>
</pair>
<pair id="487" value="TRUE" task="PP">
	<t>Located just three miles from Tullamore and only 45 minutes from the K Club, venue of the 2006 Ryder Cup, is Esker Hills, a genuine hidden gem and one of Irish golf&apos;s best kept secrets.</t>
	<h>The K Club will host the 2006 Ryder Cup.</h>
</pair>
<pair id="489" value="FALSE" task="PP">
	<t>Coronado High School English teacher Lori Rosales has read the Harry Potter books and sees them as educational and something that children can relate to because the stories are timeless.</t>
	<h>Teacher wins right to market Harry Potter.</h>
</pair>
<pair id="491" value="TRUE" task="PP">
	<t>The magnitude 7 earthquake that occurred today on the Hayward fault (a part of the San Andreas fault system, along the densely populated eastern side of San Francisco bay) caused hundreds of deaths and almost $100 billion of damage.</t>
	<h>There was a magnitude 7 earthquake on the Hayward fault.</h>
</pair>
<pair id="493" value="FALSE" task="PP">
	<t>After insulting the UN committee insinuating they were irrelavant, Bush no sooner had approval from Congress to use &quot;force/war&quot; if Hussein did not permit unfettered access for inspections - and the war ships were moved into place on the Gulf.</t>
	<h>Hussein gives UN inspectors unfettered access.</h>
</pair>
<pair id="496" value="TRUE" task="PP">
	<t>Like Jews and Christians, Muslims believe there is only one God.</t>
	<h>Muslims are monotheistic.</h>
</pair>
<pair id="497" value="FALSE" task="PP">
	<t>Muslims are commanded not to take Jews or Christians for friends.</t>
	<h>Jews and Christians pray as Muslims do.</h>
</pair>
<pair id="498" value="TRUE" task="PP">
	<t>Medieval Christians said the rosary as Catholics still do today: by praying five decades of Ave Marias (Hail Marys), each introduced by a Pater Noster (Our Father), while meditating on three series of five mysteries each.</t>
	<h>Christians pray the rosary.</h>
</pair>
<pair id="501" value="TRUE" task="PP">
	<t>Then the most important part of the day begins as Muslims go to the mosque, their special place of worship.</t>
	<h>Muslims pray at the mosque.</h>
</pair>
<pair id="503" value="TRUE" task="PP">
	<t>During Ramadan, Muslims will gather at the mosque for nightly prayer sessions and evening meals.</t>
	<h>The mosque is a place of worship for Muslims.</h>
</pair>
<pair id="506" value="FALSE" task="PP">
	<t>Robert Szabo concludes that circumcision, as practiced by Muslims, would be the most immediately effective intervention for reducing HIV transmission since it is done before men are sexually active.</t>
	<h>It is incorrect to assert that circumcision prevents HIV infection.</h>
</pair>
<pair id="509" value="FALSE" task="PP">
	<t>Those teens who are gay, lesbian or confused about their sexuality are also more likely to attempt suicide.</t>
	<h>Teens who are depressed are much more at risk of attempting suicide than other teens.</h>
</pair>
<pair id="510" value="TRUE" task="PP">
	<t>Exercising the powers referred to in article 15, paragraph 3, of the protocol to suppress and punish trafficking in persons, especially women and children, the government of Ecuador makes a reservation with regard to article 15, paragraph 2, relating to the settlement of disputes.</t>
	<h>The government of Ecuador aims to prevent trafficking in persons.</h>
</pair>
<pair id="514" value="TRUE" task="PP">
	<t>Cyrus captured Babylon without a battle, and remedied the evils done by previous Assyrian and Babylonian rulers by sending prisoners in Babylonia back to their original homelands and aiding in the restoration of temples of the gods of various nations.</t>
	<h>Babylon surrendered to Cyrus without going to battle.</h>
</pair>
<pair id="515" value="FALSE" task="PP">
	<t>After trial, Family Court found defendant guilty of willfully violating the order of protection and sentenced him to six months incarceration.</t>
	<h>Family Court cannot punish the guilty.</h>
</pair>
<pair id="516" value="FALSE" task="PP">
	<t>If this challenge interests you, you might enjoy reading &quot;Punished by Rewards&quot; by Alfie Kohn.</t>
	<h>I read &quot;Punished by Rewards&quot; by Alfie Kohn.</h>
</pair>
<pair id="518" value="FALSE" task="PP">
	<t>In the year 538, Cyrus set in place a policy which demanded the return of the various gods to their proper places.</t>
	<h>Cyrus issued a declaration in 538 that would allow the Jews to go back to their homeland.</h>
</pair>
<pair id="519" value="TRUE" task="PP">
	<t>American Airlines began laying off hundreds of flight attendants on Tuesday, after a federal judge turned aside a union&apos;s bid to block the job losses.</t>
	<h>American Airlines will recall hundreds of flight attendants.</h>
</pair>
<pair id="520" value="TRUE" task="PP">
	<t>Only 18 states, including Massachusetts, have specific provisions that allow women who quit their jobs due to domestic violence to qualify for UI.</t>
	<h>18 states have provisions that permit women who quit their jobs because of domestic violence to collect unemployment insurance.</h>
</pair>
<pair id="521" value="TRUE" task="PP">
	<t>California voters recall Gray Davis and elect Arnold Schwarzenegger as their governor.</t>
	<h>California voters dumped Gov. Gray Davis and replaced him with Arnold Schwarzenegger.</h>
</pair>
<pair id="523" value="TRUE" task="PP">
	<t>If any legal action is due to enforcement, dispute, breach, or default, the successful party shall be entitled to reasonable attorney fees and other costs incurred in the actions, in addition to any relief to which they may be entitled.</t>
	<h>The prevailing party shall recover attorney fees.</h>
</pair>
<pair id="524" value="FALSE" task="PP">
	<t>The trial court may allow the prevailing party reasonable attorney fees as part of costs.</t>
	<h>The prevailing party may not recover attorney fees.</h>
</pair>
<pair id="525" value="TRUE" task="PP">
	<t>Texas Data Recovery is also successful at retrieving lost data from notebooks and laptops, regardless of age, make or model.</t>
	<h>In the event of a disaster you could use Texas Data Recovery and you will have the capability to restore lost data.</h>
</pair>
<pair id="526" value="FALSE" task="PP">
	<t>Successful plaintiffs recovered punitive damages in Texas discrimination cases 53% of the time.</t>
	<h>Legal costs to recover punitive damages are a deductible business expense.</h>
</pair>
<pair id="527" value="FALSE" task="PP">
	<t>The Heads of state reiterated their deep concern for the serious threat that the rising trend in drug abuse poses for society and the lives and future of children and youth, and for the destabilizing effects that illegal use, production, trafficking and distribution of narcotic drugs psychotropic substances and drug-related offences have for the affected countries of the South Asian region.</t>
	<h>The Heads of state expressed their deep concern at the fast and continuing degradation of the environment, including extensive destruction of forests, in the South Asian region.</h>
</pair>
<pair id="528" value="TRUE" task="PP">
	<t>Swedish massage is used to help relax muscles, increase circulation, remove metabolic waste products, help the recipient obtain a feeling of connectedness, a better awareness of their body and the way they use and position it.</t>
	<h>Swedish massage loosens tense muscles.</h>
</pair>
<pair id="531" value="FALSE" task="PP">
	<t>If you &apos;re feeling playful, visit our games area for a game of billiards, surf the Internet or just sit back and relax with a good book from our extensive library. Alternatively, soothe away those tired muscles, aches and pains with a Balinese massage.</t>
	<h>Traditional Balinese massage is a therapy where pushing techniques predominate.</h>
</pair>
<pair id="533" value="FALSE" task="PP">
	<t>Two years ago Moore had a 5,300-pound monument showcasing the Ten Commandments placed in the rotunda of the Judicial Building, which is just down the street from the Capitol, and a federal judge ordered Moore to remove the plaque.</t>
	<h>Moore now has the commandments plaque posted in his office.</h>
</pair>
<pair id="534" value="FALSE" task="PP">
	<t>The substances that our company uses do not leave stains, do not have an unpleasant smell and are not toxic.</t>
	<h>Our substances remove stains.</h>
</pair>
<pair id="535" value="FALSE" task="PP">
	<t>Moore had the monument, along with other references to God, installed in the rotunda of the Judicial Building six months after he was elected Chief Justice in 2000.</t>
	<h>Moore had the monument installed before he became Chief Justice.</h>
</pair>
<pair id="537" value="FALSE" task="PP">
	<t>Sentiment is growing in the Bush administration and global energy circles to place Iraqi professionals in charge of their country&apos;s oil production after any war, despite a push by some officials for the United States to seize control of the lucrative oil fields.</t>
	<h>The United States threatened the &quot;severest consequences&quot; if Iraq were to use chemical or biological weapons against the United States, destroy Kuwaiti oil fields or participate in terrorism.</h>
</pair>
<pair id="538" value="TRUE" task="PP">
	<t>The Japanese invasion of Manchuria in 1931 and their eventual attack on China in 1937 also lead to vast areas of China not being under Chiang&apos;s control.</t>
	<h>The Japanese seized Manchuria in 1931, and began a war against China in 1937.</h>
</pair>
<pair id="540" value="FALSE" task="PP">
	<t>Microsoft for instance, one of the world&apos;s largest software companies, lost more than an estimated 500 million dollars last year because of software theft.</t>
	<h>Microsoft would spend 500 million dollars.</h>
</pair>
<pair id="541" value="FALSE" task="PP">
	<t>The richest provinces, Ontario, Alberta and B.C, have spent billions on tax cuts and slashing services while at the same time howling for Ottawa to give them more money for medicare.</t>
	<h>Ottawa promises more money to upgrade the literacy levels and skills of natives and high school dropouts.</h>
</pair>
<pair id="542" value="TRUE" task="PP">
	<t>It would help the economy by putting people back to work and more money in the hands of consumers.</t>
	<h>More money in the hands of consumers means more money can be spent to get the economy going.</h>
</pair>
<pair id="543" value="FALSE" task="PP">
	<t>US Catholic bishops are all but unanimous in believing that Cardinal Law must leave Boston for the good of the church.</t>
	<h>Cardinal Law returns from Rome with plans to stay in Boston.</h>
</pair>
<pair id="544" value="FALSE" task="PP">
	<t>The United States would like to see U.N. weapons inspectors return to Iraq providing the Iraqis take concrete, affirmative and demonstrable actions &quot;to show full co-operation&quot; Clinton said.</t>
	<h>U.N. weapons inspectors could stay in Iraq, Clinton said.</h>
</pair>
<pair id="546" value="TRUE" task="PP">
	<t>The decision by the British government to suspend flights to Kenya is regrettable, it plays into the hands of terrorists.</t>
	<h>The British government banned flights to Kenya.</h>
</pair>
<pair id="547" value="FALSE" task="PP">
	<t>North Korea states intention to restart reactors, throws out IAEA inspectors and takes down inspection cameras, announces immediate withdrawal from the Nuclear Non-Proliferation Treaty and makes threats of war if the UN or the United States imposes sanctions.</t>
	<h>North Korea has announced its withdrawal from liaison meetings with United States military officers.</h>
</pair>
<pair id="557" value="FALSE" task="PP">
	<t>If you have rheumatic heart disease, high blood pressure, or diabetes, or take digitalis drugs, vitamin E can be harmful.</t>
	<h>Vitamin E can prevent heart disease.</h>
</pair>
<pair id="558" value="FALSE" task="PP">
	<t>When Albright was the US ambassador to the United Nations, Lesley Stahl of &quot;60 Minutes&quot; asked her about the sanctions and the deaths of Iraqi children. Albright said it was America&apos;s responsibility to make sure the Gulf War did not have to be fought again.</t>
	<h>Albright said that to punish Saddam Hussein, the deaths of those children were &quot;worth it.&quot;</h>
</pair>
<pair id="969" value="FALSE" task="PP">
	<t>Doug Lawrence bought the impressionist oil landscape by J. Ottis Adams in the mid-1970s at a Fort Wayne antiques dealer.</t>
	<h>Doug Lawrence sold the impressionist oil landscape by J. Ottis Adams</h>
</pair>
<pair id="970" value="FALSE" task="PP">
	<t>Warheads believed to contain the deadly nerve agent cyclosarin that were found by Polish troops in Iraq date back to Saddam Hussein&apos;s war with Iran in the 1980s, authorities said Friday.</t>
	<h>Polish troops confiscated Warheads</h>
</pair>
<pair id="971" value="FALSE" task="PP">
	<t>Mitsubishi Motors Corp.&apos;s new vehicle sales in the US fell 46 percent in June</t>
	<h>Mitsubishi sales rose 46 percent</h>
</pair>
<pair id="972" value="FALSE" task="PP">
	<t>The news comes as the owners of Kilroot announced plans to install clean-up equipment at the plant near Carrickfergus at a cost of Â£35 million.</t>
	<h>Owners announced plans to sell clean-up equipment.</h>
</pair>
<pair id="269" value="FALSE" task="IR">
	<t>U.S. Embassy spokesman Stanley Shrager said that the Americans hope to help Port-au-Prince&apos;s elected mayor, Evans Paul, return from hiding and resume his post as mayor of the city.</t>
	<h>Americans hope to help Evans Paul in the election for mayor of Port-au-Prince.</h>
</pair>
<pair id="270" value="FALSE" task="IR">
	<t>Like the United States, U.N. officials are also dismayed that Aristide killed a conference called by Prime Minister Robert Malval in Port-au-Prince in hopes of bringing all the feuding parties together.</t>
	<h>Aristide had Prime Minister Robert Malval  murdered in Port-au-Prince.</h>
</pair>
<pair id="275" value="FALSE" task="IR">
	<t>Gladys Lauture, a close Aristide friend and longtime supporter, said she and a team of carpenters, plumbers and decorators spent 18 days making Aristide&apos;s Port-au-Prince home livable again.</t>
	<h>Aristide is due to live at Port-au-Prince again.</h>
</pair>
<pair id="282" value="FALSE" task="IR">
	<t>Juan Antonio Samaranch, president of the International Olympic Committee, left Lillehammer for Sarajevo to pay tribute to the besieged host city of the 1984 Winter Games</t>
	<h>The International Olympic Commitee&apos;s head office is in Lillehammer.</h>
</pair>
<!-- start of rte1_dev2.xml -->
<pair id="2161" value="FALSE" task="CD">
	<t>City officials fired the captain of the crashed Staten Island ferry.</t>
	<h>Staten Island ferry captain has refused to talk with investigators.</h>
</pair>
<pair id="702" value="TRUE" task="CD">
	<t>Budapest again became the focus of national political drama in the late 1980s, when Hungary led the reform movement in eastern Europe that broke the communist monopoly on political power and ushered in the possibility of multiparty politics.</t>
	<h>In the late 1980s Budapest became the center of the reform movement.</h>
</pair>
<pair id="2166" value="FALSE" task="CD">
	<t>In Wednesday&apos;s filing, Google said it planned to complete the IPO &quot;as soon as practicable.&quot;</t>
	<h>It&apos;s unclear whether Wednesday&apos;s twist will affect the timing of Google&apos;s initial public offering.</h>
</pair>
<pair id="2174" value="FALSE" task="CD">
	<t>Al-Jazeera broadcasts to millions of Arab viewers from headquarters in Doha, Qatar.</t>
	<h>Al-Jazeera has occasionally run into problems with authorities in other Arab countries.</h>
</pair>
<pair id="818" value="TRUE" task="CD">
	<t>The new study refutes earlier findings by researchers at the University of California, Los Angeles, who concluded that the odds of getting head and neck cancers rose in tandem with the frequency and duration of marijuana use.</t>
	<h>The latest findings contradict a California study that implicated regular pot smoking as having markedly higher risks for head and neck cancers.</h>
</pair>
<pair id="820" value="TRUE" task="CD">
	<t>Kessler&apos;s team conducted 60,643 face-to-face interviews with adults in 14 countries.</t>
	<h>Kessler&apos;s team interviewed more than 60,000 adults in 14 countries.</h>
</pair>
<pair id="806" value="TRUE" task="CD">
	<t>Investigators described the gunman as white, about 30 years old, of medium build with shoulder-length, wavy blond hair and as having a &quot;scruffy&quot; or &quot;grunge&quot; appearance.</t>
	<h>The gunman is described as a white male in his 30s with a medium build, shoulder-length blonde hair and an unkempt appearance.</h>
</pair>
<pair id="823" value="TRUE" task="CD">
	<t>The body of Satomi Mitarai was found by a teacher after her attacker returned to class in bloody clothes.</t>
	<h>Mitarai&apos;s body was found by a teacher after her killer returned to their classroom covered in blood.</h>
</pair>
<pair id="2147" value="FALSE" task="CD">
	<t>Witnesses told police a gas canister exploded to start the fire in a multilevel building which houses the Ycua Bolanos supermarket, a food court and a parking garage, causing the bottom floor to collapse.</t>
	<h>Television footage showed several levels of the multi-level supermarket covered in soot, including the lower level parking garage.</h>
</pair>
<pair id="2156" value="FALSE" task="CD">
	<t>Gross domestic product, a measure of total output within the nation&apos;s borders, climbed at a 3% annual pace in the April-June period.</t>
	<h>Annual rate increase of 3% in second quarter much lower than forecasts.</h>
</pair>
<pair id="1989" value="FALSE" task="CD">
	<t>Intel has decided to push back the launch date for its 4-GHz Pentium 4 desktop processor to the first quarter of 2005.</t>
	<h>Intel would raise the clock speed of the company&apos;s flagship Pentium 4 processor to 4 GHz.</h>
</pair>
<pair id="829" value="TRUE" task="CD">
	<t>The last Australian to win Miss Universe was Perth&apos;s Kerry Anne Wells in 1972.</t>
	<h>Not since 1972 has an Australian woman been named Miss Universe.</h>
</pair>
<pair id="723" value="FALSE" task="CD">
	<t>The city continued to grow through much of the 20th century.</t>
	<h>The city continued to grow, but its services deteriorated.</h>
</pair>
<pair id="693" value="TRUE" task="CD">
	<t>This growth proved short-lived, for a Swedish invasion ( 1655-56 ) devastated the flourishing city of Warsaw.</t>
	<h>Warsaw was invaded by the Swedes in 1655, and the city was devastated.</h>
</pair>
<pair id="826" value="TRUE" task="CD">
	<t>A car bomb exploded outside a U.S. military base near Baji.</t>
	<h>A car bomb exploded outside a U.S. military base near Beiji.</h>
</pair>
<pair id="803" value="TRUE" task="CD">
	<t>Because of Reagan&apos;s economic strategy, the federal budget deficit ballooned.</t>
	<h>Reagan&apos;s economic strategy led to huge federal budget deficits.</h>
</pair>
<pair id="719" value="TRUE" task="CD">
	<t>Once called the &quot;Queen of the Danube,&quot; Budapest has long been the focal point of the nation and a lively cultural centre.</t>
	<h>Budapest was once popularly known as the &quot;Queen of the Danube.&quot;</h>
</pair>
<pair id="1806" value="FALSE" task="CD">
	<t>Vanunu, 49, was abducted by Israeli agents and convicted of treason in 1986 after discussing his work as a mid-level Dimona
technician with Britain&apos;s Sunday Times newspaper.</t>
	<h>Vanunu&apos;s disclosures in 1968 led experts to conclude that Israel has a stockpile of nuclear warheads.</h>
</pair>
<pair id="2119" value="FALSE" task="CD">
	<t>Pakistani officials announced that two South African men in their custody had confessed to planning attacks at popular tourist spots in their home country.</t>
	<h>Two South Africans were arrested in Pakistan in the past week after a shoot-out at a house between al-Qaeda operatives and security forces.</h>
</pair>
<pair id="810" value="TRUE" task="CD">
	<t>Meadows scored a bit part in a January episode of &quot;Law &amp; Order&quot;.</t>
	<h>Meadows appeared in a &quot;Law &amp; Order&quot; episode which aired in January.</h>
</pair>
<pair id="809" value="TRUE" task="CD">
	<t>Authorities say Monica Meadows, who has appeared in catalogs and magazines, is in stable condition.</t>
	<h>Monica Meadows is in stable condition.</h>
</pair>
<pair id="733" value="TRUE" task="CD">
	<t>According to tradition, they founded Tenochtitlan ( &quot;Place of the High Priest Tenoch&quot; ) after much wandering when they saw on an island in Lake Texcoco the sign that their god Huitzilopochtli had indicated -- an eagle perched on a cactus, eating a serpent .</t>
	<h>They saw an eagle perched on a cactus eating a serpent.</h>
</pair>
<pair id="2158" value="FALSE" task="CD">
	<t>Prosecutors were still expected to unseal an 11-count manslaughter indictment against the ferry&apos;s captain, Michael Gansas. He violated procedure by his absence from the wheelhouse during docking, when Smith lost control of the ferry.</t>
	<h>Mr Smith entered his guilty plea to 11 counts of manslaughter and also to lying to investigators about his medical history, under an agreement reached with prosecutors.</h>
</pair>
<pair id="804" value="TRUE" task="CD">
	<t>The Golden Flyers set a school record this year with 16 victories.</t>
	<h>The Golden Flyers set a school record with 16 victories.</h>
</pair>
<pair id="2159" value="FALSE" task="CD">
	<t>The city ferry fleet shuttles about 70,000 people a day between Staten Island and Manhattan, a 5.2-mile trip across New York Harbor that takes about 25 minutes.</t>
	<h>The ferry taking commuters from Manhattan to Staten Island crashed into a pier.</h>
</pair>
<pair id="713" value="TRUE" task="CD">
	<t>Rozsa ( Rose ) Hill , the third hill near the river, lies north of Castle Hill.</t>
	<h>Rozsa Hill lies north of Castle Hill.</h>
</pair>
<pair id="2177" value="FALSE" task="CD">
	<t>Only 14 percent of U.S. mothers exclusively breast-feed their babies for the minimum recommended six months.</t>
	<h>There are many benefits from breast-feeding.</h>
</pair>
<pair id="2118" value="FALSE" task="CD">
	<t>Francis Deng believes the government will be receptive to the plan to deploy 1,800 peacekeeping troops.</t>
	<h>The AU said it may send a 2 000-strong peacekeeping force.</h>
</pair>
<pair id="819" value="TRUE" task="CD">
	<t>Recreational marijuana smokers are no more likely to develop oral cancer than nonusers.</t>
	<h>Smoking marijuana does not increase the risk of developing oral cancer.</h>
</pair>
<pair id="678" value="TRUE" task="CD">
	<t>Coextensive with the metropolitan district of Jakarta Raya, it lies at the mouth of the Ciliwung ( Liwung River ) on the northwest coast of Java.</t>
	<h>Jakarta lies at the mouth of the Ciliwung ( Liwung River ) on the northwest coast of the island of Java.</h>
</pair>
<pair id="2120" value="FALSE" task="CD">
	<t>Six hostages in Iraq were freed.</t>
	<h>The four Jordanian hostages, kidnapped about a week ago, were freed.</h>
</pair>
<pair id="2154" value="FALSE" task="CD">
	<t>The GDP report showed growth in business outlays advanced at a solid 8.9% pace.</t>
	<h>The GDP was a disappointing report.</h>
</pair>
<pair id="816" value="TRUE" task="CD">
	<t>Israel plans to increase the share of gas in its energy balance to 25 percent by 2025 from the current 1 percent.</t>
	<h>Currently the share of natural gas in Israel&apos;s energy system amounts to no more than one percent.</h>
</pair>
<pair id="2115" value="FALSE" task="CD">
	<t>A senior al-Qaeda operative who was said to be planning an attack on Heathrow Airport has been arrested.</t>
	<h>Despite rumors, the British Home Office denied any specific threat had been made to target Heathrow airport.</h>
</pair>
<pair id="2178" value="FALSE" task="CD">
	<t>For women who are HIV negative or who do not know their HIV status, breastfeeding should be protected, promoted and supported for six months.</t>
	<h>For HIV-positive mothers, the decision about whether or not to breastfeed a child can be difficult.</h>
</pair>
<pair id="2191" value="TRUE" task="CD">
	<t>Saudi Arabia was boosting its production.</t>
	<h>Saudi Arabia was boosting its own production.</h>
</pair>
<pair id="699" value="TRUE" task="CD">
	<t>The city&apos;s motto is Contemnit procellas, which means, &quot;It defies the storms.&quot;</t>
	<h>The city&apos;s motto is, appropriately, &quot;Contemnit procellas&quot; ( &quot;It defies the storms&quot;).</h>
</pair>
<pair id="2170" value="FALSE" task="CD">
	<t>Hacking reported his wife missing on July 19, a Monday.</t>
	<h>Mark Hacking was booked into the Salt Lake County Jail on Monday.</h>
</pair>
<pair id="2164" value="FALSE" task="CD">
	<t>With $549 million in cash as of June 30, Google can easily afford to make amends.</t>
	<h>Some 30 million shares have been assigned to the company&apos;s workers.</h>
</pair>
<pair id="750" value="TRUE" task="CD">
	<t>At the southeastern tip of the city, Xochimilco, another small town subsumed by the city, is a popular tourist destination because of its chinampas, or &quot;floating gardens,&quot; boats made out of reeds on which the Indians have grown plants since pre-Columbian times.</t>
	<h>Xochimilco is a popular tourist attraction because of its chinampas, or floating gardens.</h>
</pair>
<pair id="2165" value="FALSE" task="CD">
	<t>Google Inc. is delaying its IPO by a week because of logistical problems related to institutional investors registering to bid on the shares.</t>
	<h>A delay for Google&apos;s IPO would push the deal later into a month that is traditionally light on IPO volume.</h>
</pair>
<pair id="2160" value="FALSE" task="CD">
	<t>Prosecutors were still expected to unseal an 11-count manslaughter indictment against the ferry&apos;s captain, Michael Gansas.</t>
	<h>Gansas&apos; attorneys have said that rule was not communicated to ferry staff.</h>
</pair>
<pair id="1953" value="FALSE" task="CD">
	<t>The latest attacks targeted the U-S embassy and a top prosecutor&apos;s office in the Uzbek capital.</t>
	<h>Yesterday&apos;s terrorist bombings killed two people at the entrance to the Israeli Embassy in Uzbekistan&apos;s capital.</h>
</pair>
<pair id="2116" value="FALSE" task="CD">
	<t>Abu Musa al-Hindi was arrested following a tip-off from Pakistani Intelligence who claimed that he was receiving direct orders from Osama bin Laden.</t>
	<h>The possibility of an attack began with the arrest of Naeem Noor Khan.</h>
</pair>
<pair id="735" value="TRUE" task="CD">
	<t>Even more than other economic activities, Mexico&apos;s financial services are concentrated in the capital.</t>
	<h>Industry, retail stores, finance, and communications are all centered in the capital.</h>
</pair>
<pair id="2172" value="FALSE" task="CD">
	<t>Benjamin Vanderford, 22, said he posted the 55-second clip, which shows a knife sawing against his neck, on an online file-sharing network in May.</t>
	<h>Mr Vanderford said he filmed his own mock execution in a friend&apos;s garage to show how the media could be fooled.</h>
</pair>
<pair id="802" value="TRUE" task="CD">
	<t>Reagan was seriously wounded by a bullet fired by John Hinckley Jr. in an attempted assassination on March 30, 1981.</t>
	<h>Reagan almost died on March 30, 1981, when would-be assassin John W. Hinckley Jr. shot him.</h>
</pair>
<pair id="827" value="TRUE" task="CD">
	<t>Jennifer Hawkins is the 21-year-old beauty queen from Australia.</t>
	<h>Jennifer Hawkins is Australia&apos;s 21-year-old  beauty queen.</h>
</pair>
<pair id="1599" value="TRUE" task="IE">
	<t>The board of Marks &amp; Spencer will take another look at Philip Green&apos;s increased takeover offer.</t>
	<h>Philip Green tries to take over Marks &amp; Spencer.</h>
</pair>
<pair id="1604" value="FALSE" task="IE">
	<t>A brother of Colombia&apos;s education minister has been killed by Marxist rebels who kidnapped him three years ago.</t>
	<h>Colombia&apos;s education minister has been kidnapped by Marxist rebels.</h>
</pair>
<pair id="1614" value="TRUE" task="IE">
	<t>CBS newsman Harry Reasoner is returning to his Iowa hometown to get married Saturday.</t>
	<h>CBS newsman Harry Reasoner was born in Iowa.</h>
</pair>
<pair id="2007" value="FALSE" task="IE">
	<t>The program, financed with a grant from the UN Agency for International Development, is aimed at reducing infant mortality in Madagascar, an island nation in the Indian Ocean off the eastern coast of Africa.</t>
	<h>The UN Agency for International Development is an organisation based in Madagascar.</h>
</pair>
<pair id="2004" value="FALSE" task="IE">
	<t>Bosch was found innocent in Venezuela of the bombing charges for a third time Aug. 7.</t>
	<h>Bosch lives in Venezuela.</h>
</pair>
<pair id="1918" value="TRUE" task="IE">
	<t>The organizing committee said 65 countries have entered the Lillehammer Olympic Games, matching the number of nations at the 1992 Winter Games in Albertville, France.</t>
	<h>65 countries take part in the Lillehammer Olympic Games.</h>
</pair>
<pair id="2075" value="FALSE" task="IE">
	<t>Queen Victoria died in 1901, at Osborne House on the Isle of Wight.</t>
	<h>Queen Victoria was born in 1901</h>
</pair>
<pair id="1658" value="TRUE" task="IE">
	<t>DAYTON, Ohio. A cargo plane bound for Montreal with a small quantity of hazardous chemicals crashed and exploded shortly after takeoff.</t>
	<h>Dayton is located in Ohio.</h>
</pair>
<pair id="1600" value="TRUE" task="IE">
	<t>Schroder Investment Management has indicated its intention to accept Revival&apos;s offer to buy retailer Marks &amp; Spencer.</t>
	<h>Revival tries to take over Marks &amp; Spencer Group.</h>
</pair>
<pair id="1636" value="TRUE" task="IE">
	<t>Sirhan Sirhan, a Jordanian immigrant, was convicted of murdering Kennedy and is serving a life term at Soledad Prison.</t>
	<h>Sirhan Sirhan killed Kennedy.</h>
</pair>
<pair id="2001" value="FALSE" task="IE">
	<t>Christoffer&apos;s family was identified only as an Air Force family living in Southern California.</t>
	<h>Air Force is an organisation based in Southern California.</h>
</pair>
<pair id="1910" value="FALSE" task="IE">
	<t>Romano Prodi will meet the US President George Bush in his capacity as president of the European commission.</t>
	<h>George Bush is the president of the European Commission.</h>
</pair>
<pair id="1652" value="TRUE" task="IE">
	<t>Rome is in Lazio province and Naples in Campania.</t>
	<h>Rome is located in Lazio province.</h>
</pair>
<pair id="1933" value="FALSE" task="IE">
	<t>Like the United States, U.N. officials are also dismayed that Aristide killed a conference called by Prime Minister Robert Malval in Port-au-Prince in hopes of bringing all the feuding parties together.</t>
	<h>U.N. officials take part in a conference called by Prime Minister Robert Malval.</h>
</pair>
<pair id="1619" value="TRUE" task="IE">
	<t>Illinois born Charlton Heston was a 27-year-old actor from Broadway and television when he arrived in Hollywood for a five-picture contract with Hal Wallis.</t>
	<h>Charlton Heston was born in Illinois.</h>
</pair>
<pair id="1605" value="TRUE" task="IE">
	<t>Deployment of workers to Iraq has been halted after the reported hostage-taking of a Filipino man by gunmen</t>
	<h>A Filipino man has been kidnapped by gunmen.</h>
</pair>
<pair id="1665" value="TRUE" task="IE">
	<t>He graduated from high school from Benton, Tenn. and from Tennessee Tech. in Cookville, and holds a doctorate in physics from Virginia Tech.</t>
	<h>Tennessee Tech is an organisation based in Cookville.</h>
</pair>
<pair id="1631" value="TRUE" task="IE">
	<t>&quot;Sculptures by Duane Hanson&quot; is an exhibition of lifelike people sculptures created by this Minnesota born artist.</t>
	<h>Duane Hanson was born in Minnesota.</h>
</pair>
<pair id="1946" value="FALSE" task="IE">
	<t>Oil prices eased back from record high levels after Russia&apos;s justice ministry said embattled oil giant Yukos can continue oil production and sales.</t>
	<h>Oil prices rise.</h>
</pair>
<pair id="1626" value="TRUE" task="IE">
	<t>As a real native Detroiter, I want to remind everyone that Madonna is from Bay City, Mich., a nice place in the thumb of the state&apos;s lower peninsula.</t>
	<h>Madonna was born in Bay City, Mich.</h>
</pair>
<pair id="1635" value="TRUE" task="IE">
	<t>In 1865, John Wilkes Booth, the assassin of President Abraham Lincoln, was surrounded by federal troops near Bowling Green, Va., and killed.</t>
	<h>John Wilkes Booth killed President Abraham Lincoln.</h>
</pair>
<pair id="1949" value="FALSE" task="IE">
	<t>Oil prices fall back as Yukos oil threat lifted</t>
	<h>Oil prices rise.</h>
</pair>
<pair id="1917" value="TRUE" task="IE">
	<t>There can be no doubt that the Administration already is weary of Aristide, a populist Roman Catholic priest who in December, 1990, won an overwhelming victory in Haiti&apos;s only democratic presidential election</t>
	<h>Haiti&apos;s only democratic presidential election took place in 1990.</h>
</pair>
<pair id="1902" value="FALSE" task="IE">
	<t>Sonia Gandhi can be defeated in the next elections in India by BJP.</t>
	<h>Sonia Gandhi is defeated by BJP.</h>
</pair>
<pair id="1638" value="TRUE" task="IE">
	<t>Yount, who was living in Coeur under the alias James Marvin Forsgren, was sentenced to life in prison for his conviction on first-degree murder and rape charges in the 1966 slaying of Pamela Sue Rimer, a student in his high school mathematics class in Luthersberg, Pa.</t>
	<h>James Marvin Forsgren killed Pamela Sue Rimer.</h>
</pair>
<pair id="2015" value="FALSE" task="IE">
	<t>BTA said those injured in the fire at Borovets, 22 miles southeast of Sofia, were from Britain, the Soviet Union, West Germany, the Netherlands, Greece and Denmark.</t>
	<h>Sofia is located in Britain.</h>
</pair>
<pair id="1914" value="FALSE" task="IE">
	<t>Like the United States, U.N. officials are also dismayed that Aristide killed a conference called by Prime Minister Robert Malval in Port-au-Prince in hopes of bringing all the feuding parties together.</t>
	<h>Aristide kills Prime Minister Robert Malval</h>
</pair>
<pair id="1935" value="FALSE" task="IE">
	<t>Evans Paul, the pro-Aristide mayor of Port-au-Prince, said he had been told that the money will go to American lobbyists, politicians and journalists to campaign against the return of Aristide, Haiti&apos;s first democratically elected president</t>
	<h>Aristide is the mayor of Port-au-Prince.</h>
</pair>
<pair id="1612" value="TRUE" task="IE">
	<t>With South Carolina being Jesse Jackson&apos;s home state, there was a very strong incentive in the black community.</t>
	<h>Jesse Jackson was born in South Carolina.</h>
</pair>
<pair id="1934" value="TRUE" task="IE">
	<t>Evans Paul, the pro-Aristide mayor of Port-au-Prince, said he had been told that the money will go to American lobbyists, politicians and journalists to campaign against the return of Aristide, Haiti&apos;s first democratically elected president</t>
	<h>Evans Paul is the mayor of Port-au-Prince.</h>
</pair>
<pair id="1637" value="TRUE" task="IE">
	<t>Twenty years ago, on June 6, 1968, Sen. Robert F. Kennedy died at Good Samaritan Hospital in Los Angeles, 25 -LCB- hours after he was shot at the Ambassador Hotel by Sirhan Bishara Sirhan.</t>
	<h>Sirhan Bishara Sirhan killed Sen. Robert F. Kennedy</h>
</pair>
<pair id="1951" value="TRUE" task="IE">
	<t>Crude oil prices shot to new highs yesterday as markets reacted to a threat by Russian authorities to shut down most of the production from that country&apos;s largest oil company</t>
	<h>Crude oil prices rise.</h>
</pair>
<pair id="1929" value="TRUE" task="IE">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>France participates in Euro 2004.</h>
</pair>
<pair id="2011" value="FALSE" task="IE">
	<t>Los Angeles Mayor James Hahn, along with top members of the Automobile Club of Southern California, along with will announce the kickoff of a $9 billion plan to fund Los Angeles County&apos;s Top Ten Traffic Busters.</t>
	<h>James Hahn is a member of the Automobile Club of Southern California.</h>
</pair>
<pair id="1639" value="TRUE" task="IE">
	<t>Lennon was murdered by Mark David Chapman outside the Dakota on Dec. 8, 1980.</t>
	<h>Mark David Chapman killed Lennon.</h>
</pair>
<pair id="1939" value="FALSE" task="IE">
	<t>The plan was released by Mr Dean on behalf of the Secretary of Health and Human Services, Tommy Thompson, still recovering from a recent accident, at a Secretarial Summit on Health Information Technology that was attended by many of the nation&apos;s leaders in electronic health records.</t>
	<h>Mr Dean is the Secretary of Health and Human Services.</h>
</pair>
<pair id="2002" value="FALSE" task="IE">
	<t>In 1973, the United States and Communist China agreed to establish liaison offices in Beijing and Washington.</t>
	<h>Communist China is an organisation based in Beijing and Washington.</h>
</pair>
<pair id="2083" value="FALSE" task="IE">
	<t>The Irish Sales, Services and Marketing Operation of Microsoft was established in 1991.</t>
	<h>Microsoft was established in 1991.</h>
</pair>
<pair id="2013" value="TRUE" task="IE">
	<t>P. Prayong, who like Kevala belongs to the Theravada sect of Buddhism, chose India over other Buddhist majority nations as it is the birthplace of Gautama Buddha.</t>
	<h>P. Prayong is a member of Theravada.</h>
</pair>
<pair id="1927" value="FALSE" task="IE">
	<t>The organizers of the 15th International AIDS Conference, scheduled for next month in Bangkok, Thailand, on Saturday responded to press reports that a prominent hotel in Bangkok discriminated against HIV-positive visitors attending a different conference this month.</t>
	<h>HIV-positive visitors take part in the 15th International AIDS Conference.</h>
</pair>
<pair id="1930" value="TRUE" task="IE">
	<t>The G8 summit, held June 8-10, brought together leaders of the world&apos;s major industrial democracies, including Canada, France, Germany, Italy, Japan, Russia, United Kingdom, European Union and United States.</t>
	<h>Canada participates in the G8 summit.</h>
</pair>
<pair id="1931" value="TRUE" task="IE">
	<t>Three of its five permanent members, France, Russia and China, are pushing the U.N. Security Council to lift the embargo on Iraq.</t>
	<h>China is a member of the U.N. Security Council.</h>
</pair>
<pair id="1601" value="FALSE" task="IE">
	<t>Mr Green, Marks &amp; Spencer&apos;s new owner, has made a lot of money by taking over underperforming businesses.</t>
	<h>Mr Green tries to take over Marks &amp; Spencer.</h>
</pair>
<pair id="1467" value="FALSE" task="IE">
	<t>In an address to the IAEA board of governors in Vienna, Hans Blix said a technical team that visited North Korea last month found that &quot;facilities subject to the freeze were not in operation and that construction work had stopped.&quot;</t>
	<h>Hans Blix is the director general of IAEA.</h>
</pair>
<pair id="944" value="FALSE" task="IE">
	<t>The U.S. handed power on June 30 to Iraq&apos;s interim government chosen by the United Nations and Paul Bremer, former governor of Iraq.</t>
	<h>The U.S. chose Paul Bremer as new governor of Iraq.</h>
</pair>
<pair id="2085" value="FALSE" task="IE">
	<t>The first Windows DNA lab outside Microsoft was established in suburban Philadelphia in June 1998.</t>
	<h>Microsoft was established in June 1998.</h>
</pair>
<pair id="1926" value="FALSE" task="IE">
	<t>Ahern, who was travelling to Tokyo for an EU-Japan summit yesterday, will consult with other EU leaders about the election of the EU commission president.</t>
	<h>EU leaders take part in an EU-Japan summit.</h>
</pair>
<pair id="1908" value="FALSE" task="IE">
	<t>Romano Prodi will meet the US President George Bush in his capacity as president of the European commission.</t>
	<h>Romani Prodi is the US President.</h>
</pair>
<pair id="1659" value="TRUE" task="IE">
	<t>The Anzio beachhead, 33 miles south of Rome, saw some of the bloodiest fighting of World War II, and accounted for many of the 10,000 US battle deaths in Italy in the first half of 1944.</t>
	<h>The Anzio beachhead is located 33 miles south of Rome.</h>
</pair>
<pair id="1950" value="FALSE" task="IE">
	<t>Crude oil dips below $43 on news that Russia&apos;s justice ministry will not force Yukos to halt sales.</t>
	<h>Crude oil rises.</h>
</pair>
<pair id="102" value="TRUE" task="IR">
	<t>The White House failed to act on the domestic threat from al Qaeda prior to September 11, 2001.</t>
	<h>White House ignored the threat of attack</h>
</pair>
<pair id="2141" value="FALSE" task="IR">
	<t>No Weapons of Mass Destruction Found in Iraq Yet.</t>
	<h>Weapons of Mass Destruction Found in Iraq.</h>
</pair>
<pair id="100" value="TRUE" task="IR">
	<t>A priest who served in the Diocese of Metuchen in the mid-1980s has been sentenced to life in prison for sexually abusing a Massachusetts boy.</t>
	<h>Pedophile gets life in prison</h>
</pair>
<pair id="256" value="TRUE" task="IR">
	<t>Eilat, Israel&apos;s most southerly port and the country&apos;s only access to the Red Sea, has long been a winter destination for tourists, 80% of whom are Europeans attracted by its temperate climates and clear waters.</t>
	<h>In winter most tourists to Eilat come from Europe.</h>
</pair>
<pair id="72" value="FALSE" task="IR">
	<t>On the eve of a widely anticipated retaliation against Russian forces in Grozny, military commanders withdrew key units from the city, leaving it vulnerable to guerrilla infiltration.</t>
	<h>Russian forces vulnerable to guerrilla fighters</h>
</pair>
<pair id="2142" value="FALSE" task="IR">
	<t>No stockpiles of weapons of mass destruction have been found in Iraq since Saddam&apos;s regime was toppled in a US-led invasion last year.</t>
	<h>Weapons of mass destruction found in Iraq.</h>
</pair>
<pair id="258" value="FALSE" task="IR">
	<t>The Scots pioneered the idea of a single currency, when they shared the Ecu with France during the Auld Alliance, and therefore they are certain to join in the monetary union process again when the EU states amalgamate their currencies under Maastricht.</t>
	<h>France still maintains Ecu is the best denomination for the Maastricht single-currency..</h>
</pair>
<pair id="128" value="TRUE" task="IR">
	<t>Hippos do come into conflict with people quite often.</t>
	<h>Hippopotamus attacks human.</h>
</pair>
<pair id="137" value="TRUE" task="IR">
	<t>Acid attacks on women are carried out across Asia, with reports of such incidents from Burma, Cambodia, India and Pakistan.</t>
	<h>Acid attacks are carried out on women</h>
</pair>
<pair id="24" value="TRUE" task="IR">
	<t>Dr. Amy Joy Lanou, director of the Physicians Committee for Responsible Medicine in America, was quick to point out health dangers of the Atkins diet.</t>
	<h>Atkins diet is associated with increased risk conditions.</h>
</pair>
<pair id="2140" value="FALSE" task="IR">
	<t>Turkey is unlikely to become involved in, or allow U.S. forces to use Turkish territory in a Middle East war that does not threaten her territory directly.</t>
	<h>U.S. to use Turkish military bases.</h>
</pair>
<pair id="286" value="FALSE" task="IR">
	<t>Security preparations kept protestors at bay at the recent G8 Summit on Sea Island (USA).</t>
	<h>Demonstrations against G8 Summit took place at Sea Island bay.</h>
</pair>
<pair id="36" value="TRUE" task="IR">
	<t>Scripps Memorial Hospital Encinitas emergency room doctors and nurses treat two to three injured surfers.</t>
	<h>Scripps Hospital assists surfing accident victims.</h>
</pair>
<pair id="260" value="TRUE" task="IR">
	<t>It would create an underclass of illiterate and impoverished residents, deprived of basic skills, including English-language skills, necessary for the integration of immigrant children into our society and our work force.</t>
	<h>Language skills are a means of social integration.</h>
</pair>
<pair id="2143" value="FALSE" task="IR">
	<t>There is none. They found as many weapons in this masjid as they found weapons of mass destruction in Iraq.</t>
	<h>Weapons of mass destruction found in Iraq.</h>
</pair>
<pair id="105" value="TRUE" task="IR">
	<t>The Security Council voted in 2002 to protect U.S. soldiers and personnel from other nations that haven&apos;t ratified the creation of the court through a treaty, and last June renewed the immunity for a year.</t>
	<h>Immunity for soldiers renewed.</h>
</pair>
<pair id="279" value="FALSE" task="IR">
	<t>The council prohibited any travel outside of Haiti by all officers of the Haitian military and police and all major participants in the September, 1991, coup.</t>
	<h>The council is prohibited to travel outside of Haiti by military officers.</h>
</pair>
<pair id="262" value="TRUE" task="IR">
	<t>Winning Team John C. Harsanyi, John F. Nash and Reinhard Selten were jointly awarded the Nobel Prize in Economics. The three professors were singled out for their unique contributions to game theory, derived from studies of games such as poker or chess, in which players have to think ahead and devise a strategy based on expected countermoves from opponents.</t>
	<h>Three scholars shared a Nobel Prize for their studies about the game theory.</h>
</pair>
<pair id="112" value="FALSE" task="IR">
	<t>NIH&apos;s FY05 budget request of $28.8 billion includes $2 billion for the National Institute of General Medical Sciences, a 3.4-percent increase, and $1.1 billion for the National Center for Research Resources, and a 7.2-percent decrease from FY04 levels.</t>
	<h>A request was reduced to $1.1 billion</h>
</pair>
<pair id="2137" value="FALSE" task="IR">
	<t>Swedish Foreign Minister murdered.</t>
	<h>Swedish prime minister murdered.</h>
</pair>
<pair id="1160" value="FALSE" task="MT">
	<t>Baghdad had announced that it will stop cooperating with UNSCOM completely but indicated that it will not ask for their departure.</t>
	<h>Baghdad will end it&apos;s cooperation with UNSCOM, and wants them to leave.</h>
</pair>
<pair id="1152" value="TRUE" task="MT">
	<t>An Iraqi official reported today, Saturday, that 68 Iraqi civilians were killed as a result of the American and British bombing on Iraq and that their funerals were held today in Baghdad.</t>
	<h>The 68 civilians killed as a result of the Anglo-American bombing of Iraq, were buried today in Baghdad.</h>
</pair>
<pair id="1228" value="TRUE" task="MT">
	<t>An official of Abyan police, where 16 Western tourists are being held since yesterday, announced that the hostages are held by the Yemeni &quot;Islamic Jihad&quot; group, which is demanding the release of its leader and lifting the embargo on Iraq.</t>
	<h>The Yemen branch of the &quot;Islamic Jihad&quot; group, kidnapped the 16 Western tourists.</h>
</pair>
<pair id="1197" value="TRUE" task="MT">
	<t>Contact with the press will be restricted to &quot;perodic meetings&quot;, as promised by all three parties, in order to &quot;focus their energies&quot; on the most important issues.</t>
	<h>The delegations may only speak periodically to the press, in order to concentrate on the issues.</h>
</pair>
<pair id="1153" value="TRUE" task="MT">
	<t>Sultan Al-Shawi, a.k.a the Attorney, said during a funeral held for the victims, &quot;They were all children of Iraq killed during the savage bombing.&quot;</t>
	<h>The Attorney, said at the funeral, &quot;They were all Iraqis killed during the brutal shelling.&quot;</h>
</pair>
<pair id="2095" value="FALSE" task="MT">
	<t>Scientists had thought all gamma-ray bursts had a standard energy.</t>
	<h>The scientists had thought that all explosions gamma the ray have a standard energy.</h>
</pair>
<pair id="2107" value="FALSE" task="MT">
	<t>U.S. crude settled $1.32 lower at $42.83 a barrel.</t>
	<h>Crude the light American lowered to the closing 1.32 dollars, to 42.83 dollars the barrel.</h>
</pair>
<pair id="1190" value="TRUE" task="MT">
	<t>The Commission, designated to shed light on crimes and human rights violations during the apartheid period, accuses the African National Congress of carrying out torture and executions without trials in concentration camps, and also of playing an active role in the political violence incidents that took place between 1990 and 1994.</t>
	<h>The Commission accused the ANC of violence, executions and human rights violations.</h>
</pair>
<pair id="1159" value="FALSE" task="MT">
	<t>The Commission&apos;s Deputy Chairman, Charles Duelfer, said, &quot;We will keep the inspectors there in the hope that Iraq may back down from its decision.&quot;</t>
	<h>The Vice-Chairman of the Committee Charles Duelfer said, &quot;we hope to end Iraq&apos;s resolution.&quot;</h>
</pair>
<pair id="1186" value="FALSE" task="MT">
	<t>The Prime Minister&apos;s Office and the Foreign Office had earlier purposely asserted that the case is strictly in the jurisdiction of the police and the justice system.</t>
	<h>The jurisdiction of the case was queried by the Prime Minister and the Ministry of Foreign Affairs.</h>
</pair>
<pair id="1156" value="FALSE" task="MT">
	<t>Iraq&apos;s representative to the United Nations, Nizar Hamdoun, announced today, Sunday, that thousands of people were killed or injured during the four days of air bombardment against Iraq.</t>
	<h>Nizar HAMDOON, Iraqi ambassador to the United Nations, announced that thousands of people could be killed or wounded due to the aerial bombardment of Iraq.</h>
</pair>
<pair id="1226" value="TRUE" task="MT">
	<t>Ecevit, one of the most senior Turkish politicians, was unable to secure the necessary support from the parties represented in the Parliament in order to form his government.</t>
	<h>Ecevit was unable to form the government due to a lack of support.</h>
</pair>
<pair id="1155" value="FALSE" task="MT">
	<t>The American television network &quot;CNN&quot; reported that officials at the American Defense Department (The Pentagon) will recommend halting the bombing on Iraq to President Bill Clinton this evening, Saturday.</t>
	<h>CNN reported that officials at the Pentagon said that President Clinton is obligated to stop the shelling on Iraq .</h>
</pair>
<pair id="2099" value="FALSE" task="MT">
	<t>The cost of the consumer of the United States fell in June.</t>
	<h>U.S. consumer spending dived in June.</h>
</pair>
<pair id="1191" value="FALSE" task="MT">
	<t>The Truth and Reconciliation Commission&apos;s investigators submitted the preliminary results of their work in early October to around 200 organisations and individuals to warn them of charges against them and to give them the opportunity to respond before final drafting of the report.</t>
	<h>The Commission investigated 200 people and oragnisations, before charging them, in order to prevent them from responding prior to the official release of the report.</h>
</pair>
<pair id="1182" value="TRUE" task="MT">
	<t>This explanation was rejected by the Government of Chile, who insist that Pinochet enjoys diplomatic immunity in his capacity as &quot;an elected member in the Senate for life&quot; since leaving the command of the armed forces last March.</t>
	<h>The Chilean government affirming that as a member of the Senate, Pinochet has diplomatic immunity.</h>
</pair>
<pair id="2105" value="FALSE" task="MT">
	<t>Brazil, Australia and Thailand argued that the EU, one of the world&apos;s largest exporters, broke WTO farm rules by exceeding limits on export subsidies laid down under WTO&apos;s 1994 Agreement on Agriculture.</t>
	<h>The three countries argued that UE, one of the greater exporter of the world, infringed the rules of the OMC when exceeding the limit of the subsidies to the exports indicated under the Agreement on Agriculture of the OMC in 1994.</h>
</pair>
<pair id="1162" value="FALSE" task="MT">
	<t>UNSCOM employs about 120 persons in Iraq, including 40 inspectors.</t>
	<h>Wilson uses some 120 persons in Iraq, 40 of whom are inspectors.</h>
</pair>
<pair id="1173" value="FALSE" task="MT">
	<t>The poll also showed that a higher percentage of Americans (65%) believe that even if the investigation proceedings actually began, Clinton ought not to be removed.</t>
	<h>According to the poll, 65% of Americans believe that Clinton should be removed from office.</h>
</pair>
<pair id="1232" value="TRUE" task="MT">
	<t>The Damascus public have been welcomed into the election candidate&apos;s private homes or to specially erected tents where voters have been enjoying food, drink and entertainment, particularly in the home of the wealthy candidate, Adnan Mullah, where dozens of supporters and friends have been invited to dinner every evening.</t>
	<h>Candidates are entertaining voters in their homes.</h>
</pair>
<pair id="2104" value="FALSE" task="MT">
	<t>It could mean to leave in the street to thousands of workers.</t>
	<h>It could lead to thousands of job losses.</h>
</pair>
<pair id="1244" value="TRUE" task="MT">
	<t>The source added that the investigation proved that the bases of the genocide crime &quot;were completed with a series of illegal arrests followed in some cases with assassinations or cases of disappearances and were preceded, according to information attached to the file, by cases of torture.&quot;</t>
	<h>Investigators discovered that a series of illicit arrests of were often followed by disappearances or murders and were preceded by torture.</h>
</pair>
<pair id="1178" value="TRUE" task="MT">
	<t>Sources in Tegucigalpa reported that many Latin American countries are gearing up to face Hurricane &quot;Mitch&quot;.</t>
	<h>South American countries are preparing for &quot;Mitch&quot;</h>
</pair>
<pair id="1199" value="TRUE" task="MT">
	<t>Clinton informed the two parties that in the absence of an agreement, a public announcement would be made, with the apparent objective of applying pressure to both sides, particularly the Israelis.</t>
	<h>Clinton told the two sides that he would publicly announce their failure to agree, thereby pressurising them.</h>
</pair>
<pair id="1158" value="TRUE" task="MT">
	<t>An official of the International Special Commission in charge of disarming Iraqi weapons (UNSCOM) announced yesterday, Saturday, that the Commission will keep its inspectors in Iraq despite Baghdad&apos;s decision to stop its cooperation with them.</t>
	<h>UNSCOM is to stay in Iraq.</h>
</pair>
<pair id="1219" value="TRUE" task="MT">
	<t>The Tunisian Foreign Ministry announced that Libyan leader Colonel Moammar Al Kaddafy arrived in Tunis this morning, Monday, for a &quot;brotherly and recreational&quot; visit, at the invitation of Tunisian President Zine El Abidine Bin Ali.</t>
	<h>Libya&apos;s leader Colonel Muammar Qaddafi arrived in Tunisia at the invitation of President Zine El Abidine Bin Ali.</h>
</pair>
<pair id="1172" value="TRUE" task="MT">
	<t>The American House of Representatives is due to vote today, on a resolution submitted by the Chairman of the Judicial Committee, Henry Hyde, asking Congress to launch an investigation over charges brought forward by Independent Prosecutor-General Kenneth Star against President Clinton in the Monica Lewinsky affair.</t>
	<h>Voting will take place in the American House of Representatives today, on the President Clinton-Monica Lewinsky scandal.</h>
</pair>
<pair id="1177" value="FALSE" task="MT">
	<t>Nevertheless, 58 percent of Americans expressed their satisfaction with the President&apos;s job performance. 44 percent supported Nixon at the very beginning of the investigation into Watergate.</t>
	<h>58% of Americans are unsatisfied with Clinton&apos;s job performance.</h>
</pair>
<pair id="1179" value="TRUE" task="MT">
	<t>Security authorities have declared a state of maximum emergency in Guatemala, which is located directly in the path of the hurricane.</t>
	<h>There is a state of maximum emergency in Guatemala because of the hurricane.</h>
</pair>
<pair id="1230" value="TRUE" task="MT">
	<t>The Yemeni Islamic Jihad group emerged in 1992, and it is comprised of old warriors from Afghanistan.</t>
	<h>Yemen&apos;s Islamic Jihad group was set up by old Afgan warriors in 1992.</h>
</pair>
<pair id="2100" value="FALSE" task="MT">
	<t>Greenspan&apos;s stance has underpinned predictions the Fed will raise rates steadily this year.</t>
	<h>The position of Greenspan has propped up the predictions that the Fed will gradually elevate the east interest rates year.</h>
</pair>
<pair id="1215" value="TRUE" task="MT">
	<t>A statement issued by Royal Moroccan Airlines, a copy of which was received by Agence France Presse today, said that the company decided to start two flights a week between Casablanca and Gaza as soon as the Palestinian airport is opened there.</t>
	<h>With the opening of the Palestinian airport, Royal Moroccan Airlines will fly between Casablanca and Gaza.</h>
</pair>
<pair id="1207" value="TRUE" task="MT">
	<t>Eddeh reasserted his opinion that President Al-Hrawi ought to be reinstated for another 3 years, claiming that the he &quot;has considerable experience in the running of the state, but his resignation would be appropriate after the withdrawal of Israeli and Syrian forces.&quot;</t>
	<h>Eddeh calls for an extension to Al-Hrawi&apos;s presidency, saying that he should resign after the withdrawal of the Israeli and Syrian forces.&quot;</h>
</pair>
<pair id="2101" value="FALSE" task="MT">
	<t>Both candidates are making a major push in Iowa.</t>
	<h>Both candidates are delivering a great attack in Iowa.</h>
</pair>
<pair id="2111" value="FALSE" task="MT">
	<t>Slavkov, accused in the Salt Lake scandal but later cleared, said he had been approached by Takatch.</t>
	<h>Slavkov, defendant in the scandal of Salt Lake but that later was exculpated, in fact said that Takatch.</h>
</pair>
<pair id="1150" value="FALSE" task="MT">
	<t>The humane organization, Caritas, quoting its branch in Iraq, announced today, in Germany, that several Iraqi hospitals, especially Saddam Hospital, which is considered the biggest hospital in Iraq, were hit in the American-British bombing of the Iraqi capital.</t>
	<h>Caritas announced that several Iraqi hospitals, (excluding Saddam Hospital,) were hit in the shelling of Baghdad.</h>
</pair>
<pair id="2094" value="FALSE" task="MT">
	<t>It was like hitting the jackpot.</t>
	<h>It was like removing the lottery.</h>
</pair>
<pair id="1205" value="TRUE" task="MT">
	<t>Israel controls an area of about 850 square kilometres in the south of the Lebanese Republic, while Syria has about 30 thousand soldiers over two thirds of the Lebanese territory.</t>
	<h>Syria has 30,000 soldiers in 60% of Lebanon, and Israel controls an area in the south of 850 square kms.</h>
</pair>
<pair id="1164" value="TRUE" task="MT">
	<t>Ramadan told reporters at the opening ceremony of the Baghdad International Exposition, &quot;No cooperation and no inspection or monitoring by the American Zionist espionage commission (the Special Commission for disarming Iraq&apos;s banned weapons - UNSCOM) before Iraq&apos;s demands are met.&quot;</t>
	<h>Ramadan announced that Iraq will not cooperate with the inspectors.</h>
</pair>
<pair id="1246" value="TRUE" task="MT">
	<t>The Iraqi Foreign Minister, Mohammad Said Al-Sahaf, met today with the new ambassadors and briefed them &quot;on the Iraqi diplomacy directives of escalating the move toward lifting the blockade imposed on Iraq and developing relations with various countries of the world.&quot;</t>
	<h>Mohammed Said AL-SAHAF met with the ambassadors and briefed them on Iraq&apos;s diplomacy directives.</h>
</pair>
<pair id="2110" value="FALSE" task="MT">
	<t>Journalists of the concealed BBC, that was made happen through advisers of London industralists, asked Slavkov.</t>
	<h>BBC undercover reporters, posing as consultants acting for London businessmen, ask Slavkov.</h>
</pair>
<pair id="1149" value="FALSE" task="MT">
	<t>The American State Department announced that Russia recalled her ambassador to the United States &quot;for consultation&quot; due to the bombing operations on Iraq.</t>
	<h>The American Ministry of Foreign Affairs announced that Russia called the United States about the bombings on Iraq.</h>
</pair>
<pair id="1148" value="FALSE" task="MT">
	<t>The American television network &quot;A.B.C.&quot; quoted undisclosed sources at the American Defense Department today, Thursday, saying that the intense bombing operations on Iraq may cease by the end of this week.</t>
	<h>The television network &quot;CNN&quot;, quoting sources in the American Ministry of Defence, revealed that the bombing of Iraq might end this week.</h>
</pair>
<pair id="2098" value="FALSE" task="MT">
	<t>U.S. consumer spending dived in June.</t>
	<h>The cost of the consumer of the United States fell in June.</h>
</pair>
<pair id="1211" value="TRUE" task="MT">
	<t>The Croatian will face competition, especially from the American of Chinese origin, Michael Chang, second-seeded in the tournament. Organizers hope that the tournament will contribute to advancing tennis in their countries.</t>
	<h>The Croatian and the Asian-American, Michael Chang (number two) will play eachother, and hopefully popularise the game in their native countries.</h>
</pair>
<pair id="1165" value="TRUE" task="MT">
	<t>Aziz confirmed that Iraq&apos;s demands include &quot;the lifting of the blockade and the restructuring of the espionage commission, including its Chairman, (Richard) Butler.</t>
	<h>Iraq demands the lifting of the embargo and changes in the committee.</h>
</pair>
<pair id="1986" value="FALSE" task="PP">
	<t>The girl was found in Drummondville.</t>
	<h>Drummondville contains the girl.</h>
</pair>
<pair id="1433" value="TRUE" task="PP">
	<t>The report catalogues 10 missed opportunities within the CIA and FBI to uncover pieces of the September 11 plot.</t>
	<h>The report analyzes 10 missed opportunities within the CIA and FBI to uncover pieces of the September 11 plot.</h>
</pair>
<pair id="1970" value="FALSE" task="PP">
	<t>The witness then spotted Rodriguez crouching behind a gate for protection.</t>
	<h>The witness rescued Rodriguez.</h>
</pair>
<pair id="1977" value="TRUE" task="PP">
	<t>His family has steadfastly denied the charges.</t>
	<h>The charges were denied by his family.</h>
</pair>
<pair id="1429" value="TRUE" task="PP">
	<t>Alcohol now fuels 44 percent of all violent crime and 70 percent of Accident and Emergency hospital admissions at peak times are due to booze.</t>
	<h>Alcohol has an effect on violent crimes.</h>
</pair>
<pair id="1435" value="TRUE" task="PP">
	<t>Blair has sympathy for anyone who has lost their lives in Iraq.</t>
	<h>Blair is sympathetic to anyone who has lost their lives in Iraq.</h>
</pair>
<pair id="2051" value="FALSE" task="PP">
	<t>Protesters, many from organized pro-government groups but including many ordinary citizens, carried anti-American banners and chanted slogans attacking U.N. Secretary-General Kofi Annan for his close alignment with U.S. policy.</t>
	<h>Protesters confiscated anti-American banners and chanted slogans attacking U.N. Secretary-General Kofi Annan for his close alignment with U.S. policy.</h>
</pair>
<pair id="1434" value="TRUE" task="PP">
	<t>The report catalogues 10 missed opportunities within the CIA and FBI to uncover pieces of the September 11 plot.</t>
	<h>Ten missed opportunities within the CIA and FBI are uncovered in the report.</h>
</pair>
<pair id="1431" value="TRUE" task="PP">
	<t>The report faults intelligence agencies for a &quot;lack of imagination&quot; in not anticipating that al Qaeda could attack the United States using hijacked aircraft.</t>
	<h>The report blames intelligence agencies.</h>
</pair>
<pair id="1438" value="TRUE" task="PP">
	<t>Iraq would have been an unsafe, unsecure country that did pose a threat to the world.</t>
	<h>A threat to the world would have arisen from Iraq.</h>
</pair>
<pair id="1972" value="TRUE" task="PP">
	<t>Rodriguez told detectives he never touched the burning backpack, which was loaded with plastic pipes packed with gunpowder and BBs.</t>
	<h>The burning backpack contained plastic pipes packed with gunpowder and BBs.</h>
</pair>
<pair id="1436" value="TRUE" task="PP">
	<t>Blair has sympathy for anyone who has lost their lives in Iraq.</t>
	<h>Blair is sorry for anyone who has lost their lives in Iraq.</h>
</pair>
<pair id="1993" value="FALSE" task="PP">
	<t>Profits nearly doubled to nearly $1.8 billion.</t>
	<h>Profits nearly doubled from nearly $1.8 billion.</h>
</pair>
<pair id="1437" value="TRUE" task="PP">
	<t>Iraq would have been an unsafe, unsecure country that did pose a threat to the world.</t>
	<h>Iraq would have constituted a threat to the world.</h>
</pair>
<pair id="2050" value="FALSE" task="PP">
	<t>Five other soldiers have been ordered to face courts-martial.</t>
	<h>Five other soldiers have been refused to face courts-martial.</h>
</pair>
<pair id="1439" value="TRUE" task="PP">
	<t>The prosecutor told the court that the incident had caused &quot;distress&quot; to one of the children.</t>
	<h>The prosecutor told the court that &quot;distress&quot; in one of the children is associated with the incident.</h>
</pair>
<pair id="1976" value="FALSE" task="PP">
	<t>Bomb-sniffing dogs were brought to Rodriguez&apos;s Mulberry St. apartment.</t>
	<h>Bomb-sniffing dogs were estimated at Rodriguez&apos;s Mulberry St. apartment.</h>
</pair>
<pair id="1965" value="FALSE" task="PP">
	<t>Rich and poor nations struck a historic deal on Sunday to slash billions of dollars in farm subsidies, create more open industrial markets and revive stalled world trade talks that could boost global growth.</t>
	<h>Rich and poor nations crashed into a historic deal on Sunday.</h>
</pair>
<pair id="1966" value="TRUE" task="PP">
	<t>Relatives of a missing woman and her husband said late Saturday that new information from the husband has prompted them to call off a volunteer search for the woman.</t>
	<h>Relatives of a missing woman and her husband cancelled a volunteer search for the woman.</h>
</pair>
<pair id="1959" value="FALSE" task="PP">
	<t>Kerry hit Bush hard on his conduct on the war in Iraq.</t>
	<h>Kerry shot Bush.</h>
</pair>
<pair id="1975" value="FALSE" task="PP">
	<t>A matching fingerprint was discovered on the strap.</t>
	<h>A matching fingerprint was excavated from the strap.</h>
</pair>
<pair id="34" value="FALSE" task="PP">
	<t>Saudi Arabia, the biggest oil producer in the world, was once a supporter of Osama bin Laden and his associates who led attacks against the United States.</t>
	<h>Saudi Arabia is a key U.S. ally.</h>
</pair>
<pair id="1985" value="FALSE" task="PP">
	<t>Quebec woman and her mother accused of plotting to kill a four-year-old girl.</t>
	<h>Quebec woman murdered a four-year-old girl.</h>
</pair>
<pair id="1971" value="FALSE" task="PP">
	<t>Rodriguez was spotted by a witness running away from the stairwell where the backpack was found seconds before it went off.</t>
	<h>A witness rescued Rodriguez.</h>
</pair>
<pair id="2064" value="FALSE" task="QA">
	<t>The Osaka World Trade Center is the tallest building in Western Japan.</t>
	<h>The Osaka World Trade Center is the tallest building in Japan.</h>
</pair>
<pair id="1490" value="TRUE" task="QA">
	<t>&quot;It&apos;s Only a Play&quot; is Terrence McNally&apos;s &quot;Give My Regards to Broadway,&quot; a lightweight tribute to the theater as seen from the lofty but limited vantage point of Broadway artists who are consumed by New York&apos;s hit/flop mentality.</t>
	<h>Broadway is in New York.</h>
</pair>
<pair id="647" value="TRUE" task="QA">
	<t>Macedonian Milcho Manchevski&apos;s &quot;Before the Rain&quot; and Taiwanese Tsai Ming-liang&apos;s &quot;Aiqing Wansui/Vive L&apos;Amour&quot; shared the Golden Lion award for best film.</t>
	<h>&quot;Before the Rain&quot; and &quot;Vive L&apos;Amour&quot; won the Golden Lion.</h>
</pair>
<pair id="2086" value="FALSE" task="QA">
	<t>Jigish Avalani, group manager of Windows DNA marketing at Microsoft, explains that Windows DNA refers to the Windows Distributed interNet Application architecture, launched by Microsoft in fall of 1997.</t>
	<h>Microsoft was established in fall of 1997.</h>
</pair>
<pair id="598" value="TRUE" task="QA">
	<t>After the 1979 Soviet invasion and occupation, 3 million Afghans fled to Pakistan, which was encouraged by hefty Western aid to take them in.</t>
	<h>Afghanistan was invaded by the Soviet Union in 1979.</h>
</pair>
<pair id="2067" value="FALSE" task="QA">
	<t>Andreessen, who helped define the Internet revolution as part of team that created the first Internet browser (Mosaic) and his co-founding Netscape, told a packed hall at the San Francisco Marriott hotel Thursday that he is &quot;extremely committed&quot; to his startup Loudcloud.</t>
	<h>The Internet browser Mosaic was created at the San Francisco Marriott hotel.</h>
</pair>
<pair id="2084" value="FALSE" task="QA">
	<t>Microsoft Israel was founded in 1989 and became one of the first Microsoft branches outside the USA.</t>
	<h>Microsoft was established in 1989.</h>
</pair>
<pair id="1494" value="TRUE" task="QA">
	<t>The demands on Italy&apos;s 53rd postwar government are apparent, as are the resentment and uncertainties Berlusconi has roused at the head of a new party with the catchy name Forza Italia (Go, Italy).</t>
	<h>Silvio Berlusconi is in Forza Italia.</h>
</pair>
<pair id="637" value="TRUE" task="QA">
	<t>In 1969, more than 500 million people around the world sat in front of television sets, watching grainy images of two men in white bulky spacesuits planting a U.S. flag on the lunar landscape with its black horizon.</t>
	<h>The Apollo astronauts waved the American flag on the moon in 1969.</h>
</pair>
<pair id="600" value="TRUE" task="QA">
	<t>Thus began the journey that led Hannam, a 29-year-old free-lance journalist, on an international quest to solve one of the greatest mysteries of Asia: What happened to Lin Piao, the Chinese Communist Party leader accused of a 1971 plot to overthrow Chairman Mao.</t>
	<h>Lin Piao was the Chinese Communist Party leader.</h>
</pair>
<pair id="2065" value="FALSE" task="QA">
	<t>The slender tower is the second tallest building in Japan.</t>
	<h>The slender tower is the tallest building in Japan.</h>
</pair>
<pair id="2059" value="FALSE" task="QA">
	<t>At eurodisney, once upon a time is now in this magical kingdom where childhood fantasies and make-believe come to life.</t>
	<h>EuroDisney is located in this magical kingdom.</h>
</pair>
<pair id="1456" value="FALSE" task="QA">
	<t>On his oak mantelpiece are a drinking bowl from Lake Turkana and an East African gourd, both of which he bought in Nairobi where he went in the fall of 1993 to visit Kitum Cave, the suspected host site for the Marburg virus, which is closely related to Ebola.</t>
	<h>The Ebola virus has been found in Zaire.</h>
</pair>
<pair id="2046" value="FALSE" task="QA">
	<t>Hoover&apos;s director reports directly to Stanford&apos;s president.</t>
	<h>Hoover is the president of Stanford University.</h>
</pair>
<pair id="628" value="TRUE" task="QA">
	<t>The human species may be more than 100,000 years old but the bulk of its numerical growth has come in just the last few decades: 2.6 billion of today&apos;s 5.6 billion people have been born since 1960.</t>
	<h>The world population is 5.6 billion.</h>
</pair>
<pair id="2080" value="FALSE" task="QA">
	<t>VCU School of the Arts In Qatar is located in Doha, the capital city of Qatar.</t>
	<h>Qatar is located in Doha.</h>
</pair>
<pair id="617" value="TRUE" task="QA">
	<t>In 1954, in a gesture of friendship to mark the 300th anniversary of Ukrainian union with Russia, Soviet Premier Nikita Khrushchev gave Crimea to Ukraine.</t>
	<h>Crimea became part of Ukraine in 1954.</h>
</pair>
<pair id="2060" value="FALSE" task="QA">
	<t>On this particular trip, Airbus, in cooperation with its partners, organized a trip for 80 children between the ages of 9 and 16 years from nearby National Children&apos;s Homes to visit EuroDisney for a day.</t>
	<h>EuroDisney is located nearby National Children&apos;s Homes.</h>
</pair>
<pair id="1493" value="TRUE" task="QA">
	<t>&quot;We&apos;ve never had a core (business) thing,&quot; founder Richard Branson told Reuters at the launch this month of Virgin Vodka, which, with Virgin cola and Virgin computers, are his latest bright ideas.</t>
	<h>Richard Branson&apos;s cola is called Virgin Cola.</h>
</pair>
<pair id="2061" value="FALSE" task="QA">
	<t>Although Eurodisney is a great family day out, visit also the chateaux in the area and the various parks and pretty small villages.</t>
	<h>EuroDisney is located in the various parks.</h>
</pair>
<pair id="595" value="TRUE" task="QA">
	<t>Brown brushed off a threat made Monday by his counterpart, Foreign Trade Minister Wu Yi, that if China&apos;s effort to join the General Agreement on Tariffs and Trade (GATT) by the year&apos;s end is unsuccessful, Beijing will no longer be bound by previous trade and economic commitments.</t>
	<h>Wu Yi is the Foreign Trade Minister of China.</h>
</pair>
<pair id="1454" value="TRUE" task="QA">
	<t>In fact, Woolsey had had no first-hand experience with the world of spies until President Bill Clinton appointed him Director of Central Intelligence.</t>
	<h>James Woolsey is the director of the CIA.</h>
</pair>
<pair id="622" value="TRUE" task="QA">
	<t>Witnesses of genocide attacks on minority Tutsis in Rwanda are being singled out for execution by extremist Hutus in refugee camps in southwest Rwanda, a U.N. spokesman said in Kigali, the capital.</t>
	<h>The Hutu and Tutsi groups fought in Rwanda.</h>
</pair>
<pair id="2089" value="FALSE" task="QA">
	<t>Prince Charles was previously married to Princess Diana, who died in a car crash in Paris in August 1997.</t>
	<h>Prince Charles and Princess Diana got married in August 1997.</h>
</pair>
<pair id="1474" value="TRUE" task="QA">
	<t>To avoid further price-gouging, Norway&apos;s Ministry of Government Administration announced that it was freezing prices on lodging, food and beverages in the Lillehammer area during the Winter Olympics.</t>
	<h>Norway hosted the Winter Olympic Games.</h>
</pair>
<pair id="2057" value="FALSE" task="QA">
	<t>The Hotel Moulin de Paris in 2.5km away from Disneyland Paris, and is located in the charming city of Magny-Le-Hongre.</t>
	<h>EuroDisney is located in the charming city of Magny-Le-Hongre.</h>
</pair>
<pair id="1453" value="TRUE" task="QA">
	<t>The county Board of Supervisors accepted more than $700,000 in state grants Tuesday to extend a program that provides the controversial drug azidothymidine -- AZT -- to low-income residents with AIDS or AIDS-related illnesses.</t>
	<h>AZT is an AIDS treatment.</h>
</pair>
<pair id="1486" value="TRUE" task="QA">
	<t>Now it&apos;s Romania-Argentina at the Rose Bowl today -- and with a victory, it&apos;s on to the quarterfinals at Stanford, and a victory there and Romania will be back in Pasadena for the semifinals and World Cup final.</t>
	<h>The World Cup final was held in Pasadena.</h>
</pair>
<pair id="2044" value="FALSE" task="QA">
	<t>Jacqueline B. Wender is Assistant to the President of Stanford University.</t>
	<h>Jacqueline B. Wender is the President of Stanford University.</h>
</pair>
<pair id="642" value="TRUE" task="QA">
	<t>For hundreds of family members holed up in a hotel not far from the Stockholm ferry terminal, where the boat Estonia was to have docked Wednesday morning after an overnight trip from the Estonian capital of Tallinn, the suspended rescue effort was just the latest in a day of heartbreaking reports.</t>
	<h>The Estonia set sail from Tallinn.</h>
</pair>
<pair id="663" value="TRUE" task="QA">
	<t>A remastered version of Paramount&apos;s &quot;Breakfast at Tiffany&apos;s,&quot; starring Audrey Hepburn, is scheduled for release Nov. 2 at $40.</t>
	<h>Audrey Hepburn starred in &quot;Breakfast at Tiffany&apos;s&quot;.</h>
</pair>
<pair id="2081" value="FALSE" task="QA">
	<t>The main race track in Qatar is located in Shahaniya, on the Dukhan Road.</t>
	<h>Qatar is located in Shahaniya.</h>
</pair>
<pair id="648" value="TRUE" task="QA">
	<t>Yoko Ono, widow of murdered Beatles star John Lennon, has plastered the small German town of Langenhagen with backsides.</t>
	<h>Yoko Ono was John Lennon&apos;s wife.</h>
</pair>
<pair id="643" value="TRUE" task="QA">
	<t>Practically every architect of international stature has vied for the bonanza of public and private projects -- including Renzo Piano, Peter Eisenman, Philip Johnson, Rafael Moneo, Helmut Jahn and Richard Rogers.</t>
	<h>Renzo Piano is an architect.</h>
</pair>
<pair id="2068" value="FALSE" task="QA">
	<t>There are more than 4,000 street children in the capital city of Ulan Bator.</t>
	<h>The population of Ulan Bator is 4,000.</h>
</pair>
<pair id="2078" value="FALSE" task="QA">
	<t>Twelve of Jupiter&apos;s moons are relatively small and seem to have been more likely captured than to have been formed in orbit around Jupiter.</t>
	<h>Jupiter has Twelve moons.</h>
</pair>
<pair id="2072" value="FALSE" task="QA">
	<t>In 1932 he joined the then illegal Communist party and held high government and party posts from 1942, becoming home secretary in 1948, when the Communist party took control in Hungary.</t>
	<h>Communist control in Hungary ended in 1948.</h>
</pair>
<pair id="2066" value="FALSE" task="QA">
	<t>The tallest building in Tokyo and the second tallest building in Japan, the TMGO was conceived as a high-tech center from which Tokyo could be led into the promising twenty-first century.</t>
	<h>TMGO is the tallest building in Japan.</h>
</pair>
<pair id="2069" value="FALSE" task="QA">
	<t>Grieving father Christopher Yavelow hopes to deliver one million letters to the queen of Holland to bring his children home.</t>
	<h>Christopher Yavelow is the queen of Holland.</h>
</pair>
<pair id="636" value="TRUE" task="QA">
	<t>&quot;How come a country (Vatican City), a so-called country, that is in essence 800 square acres of office space in the middle of Rome, that has a citizenry that excludes women and children, seems to attract the most attention in talking about public policy that deals with women and children?&quot; she demanded.</t>
	<h>The Vatican City is in Rome.</h>
</pair>
<pair id="347" value="TRUE" task="RC">
	<t>Protest votes as citizens of the 25 EU nations punished their governments.</t>
	<h>The European Union is made up of 25 nations.</h>
</pair>
<pair id="988" value="TRUE" task="RC">
	<t>Merrill Lynch &amp; Co. and Smith Barney, now a unit of Citigroup, in 1998 settled discrimination cases involving hundreds of female employees.</t>
	<h>Merrill Lynch &amp; Co. and Smith Barney are now a unit of Citigroup.</h>
</pair>
<pair id="2188" value="FALSE" task="RC">
	<t>A second man, aged 24, technically freed yesterday was bailed after being questioned over alleged forged identity documents, but has been further detained on immigration matters, a spokesman for Scotland Yard said.</t>
	<h>A spokesman for Scotland Yard was freed yesterday.</h>
</pair>
<pair id="2131" value="FALSE" task="RC">
	<t>U.S. light crude was trading erratically on the New York Mercantile Exchange, hitting $44.50 a barrel before easing back a bit to $44.10, still a gain of $1.27.</t>
	<h>The U.S. light crude is $1.27 a barrel.</h>
</pair>
<pair id="925" value="TRUE" task="RC">
	<t>A rocket attack killed two Israelis, including a 3-year-old boy.</t>
	<h>A three-year-old was killed in a rocket attack.</h>
</pair>
<pair id="245" value="TRUE" task="RC">
	<t>It found that binge drinking in women aged 18 to 44 increased in the United States by 13 percent between 1999 and 2002.</t>
	<h>Female binge drinking rose 13 percent in three years.</h>
</pair>
<pair id="2182" value="FALSE" task="RC">
	<t>Two bombs planted near an Islamic school in Pakistan killed eight people and injured 42 others yesterday in the latest outbreak of violence gripping the southern port of Karachi.</t>
	<h>Eight people planted two bombs near an Islamic school in Pakistan.</h>
</pair>
<pair id="976" value="TRUE" task="RC">
	<t>Harvey Weinstein, the co-chairman of Miramax, who was instrumental in popularizing both independent and foreign films with broad audiences, agrees.</t>
	<h>Harvey Weinstein is the co-chairman of Miramax.</h>
</pair>
<pair id="242" value="TRUE" task="RC">
	<t>On opening day Salesforce.com&apos;s stock was up $6.20 to $17.20, a 56.4% increase over the initial offering price of $11.</t>
	<h>Opening day of the stock of Salesforce.com rose 56.4% over the initial offering price.</h>
</pair>
<pair id="198" value="FALSE" task="RC">
	<t>Even though the rug was ripped out from under Lollapalooza this week, Jane&apos;s Addiction frontman Perry Farrell is optimistic that the eclectic music festival he co-founded in 1991 will resurface and it might be sooner than you think.</t>
	<h>Perry Farrel hopes to found another music festival.</h>
</pair>
<pair id="345" value="TRUE" task="RC">
	<t>Ahern, who was travelling to Tokyo for an EU-Japan summit yesterday, will consult with other EU leaders by telephone later this week in an effort to find an agreed candidate.</t>
	<h>A summit between Europe and Japan is taking place in the Japanise capital.</h>
</pair>
<pair id="930" value="TRUE" task="RC">
	<t>After giving nearly 5,000 people a second chance at life, doctors are celebrating the 25th anniversary of Britian&apos;s first heart transplant which was performed at Cambridgeshire&apos;s Papworth Hospital in 1979.</t>
	<h>The first heart transplant in Britian was performed in 1979.</h>
</pair>
<pair id="927" value="TRUE" task="RC">
	<t>More than 150 dolphins, marine turtles and beaked whales have been washed up dead on beaches in Africa.</t>
	<h>Dead dolphins, turtles and whales have been found on African beaches.</h>
</pair>
<pair id="1001" value="TRUE" task="RC">
	<t>The so-called &quot;grandmother hypothesis&quot;, based on studies of African hunter-gatherer groups, suggests that infertile women are vital for successful child-rearing despite being unable to produce children themselves.</t>
	<h>The &quot;grandmother hypothesis&quot; suggests that infertile women are very important for raising children.</h>
</pair>
<pair id="2128" value="FALSE" task="RC">
	<t>The kidnappers want the Kuwaiti firm that employs the men to stop doing business in Iraq and to pay compensation to the victims of U.S. strikes in Falluja.</t>
	<h>The kidnappers paid compensation to the victims of the U.S.</h>
</pair>
<pair id="348" value="FALSE" task="RC">
	<t>Protest votes as citizens of the 25 EU nations punished their governments for everything from high unemployment to involvement in Iraq.</t>
	<h>EU nations&apos; citizens protest against punishment for unemployment.</h>
</pair>
<pair id="194" value="FALSE" task="RC">
	<t>Wal-Mart has received a lot of negative publicity recently, including allegations that it used illegal workers and made employees work without pay during lunch breaks, as well as complaints that it generally underpays employees.</t>
	<h>Wal-Mart complains about negative publicity.</h>
</pair>
<pair id="238" value="TRUE" task="RC">
	<t>Following the assassination attempt in 1981, Reagan said he felt God had spared him for a purpose, and he intended to devote the rest of his life in dedication to his God and to that purpose.</t>
	<h>Regan was almost assassinated in 1981.</h>
</pair>
<pair id="2189" value="FALSE" task="RC">
	<t>Abu Eisa al-Hindi was said to have been involved in a plot to attack Heathrow airport, details of which were allegedly discovered on the computer of Abu Eisa al-Hindi, 25, an al-Qa&apos;ida suspect recently arrested in Pakistan.</t>
	<h>Abu Eisa al-Hindi is the father of Abu Eisa al-Hindi.</h>
</pair>
<pair id="182" value="TRUE" task="RC">
	<t>AT&amp;T Corp. says it will stop selling traditional local and long-distance residential service in seven states, blaming its move on a court decision that it says will result in higher prices for its use of regional networks.</t>
	<h>AT&amp;T blames a court decision that will cause higher prices.</h>
</pair>
<pair id="1003" value="TRUE" task="RC">
	<t>Infertile women are vital for successful child-rearing despite being unable to produce children themselves.</t>
	<h>Infertile women cannot produce children.</h>
</pair>
<pair id="1002" value="TRUE" task="RC">
	<t>The so-called &quot;grandmother hypothesis&quot;, based on studies of African hunter-gatherer groups, suggests that infertile women are vital for successful child-rearing despite being unable to produce children themselves.</t>
	<h>Infertile women are vital for successful child-rearing, according to the &quot;grandmother hypothesis&quot;.</h>
</pair>
<pair id="984" value="TRUE" task="RC">
	<t>Cool, humid weather Sunday helped slow the advance of a fire that caused the evacuation of hundreds of homes and businesses in Alaska&apos;s Interior.</t>
	<h>There was a fire in Alaska.</h>
</pair>
<pair id="180" value="TRUE" task="RC">
	<t>The Securities and Exchange Commission&apos;s new rule to beef up the independence of mutual fund boards represents an industry defeat.</t>
	<h>The SEC&apos;s new rule will give boards independence.</h>
</pair>
<pair id="191" value="TRUE" task="RC">
	<t>Oil prices edged up today as Norwegian employers said they would respond to a strike by locking out all workers next week, threatening to shut off almost all oil and gas output.</t>
	<h>Norwegian employers caused oil prices to rise.</h>
</pair>
<pair id="926" value="TRUE" task="RC">
	<t>Startling new research into mobile phones claims they may reduce a man&apos;s sperm count by up to 30%.</t>
	<h>Male fertility may be affected by use of a mobile phones.</h>
</pair>
<pair id="346" value="FALSE" task="RC">
	<t>Ahern, who was travelling to Tokyo for an EU-Japan summit yesterday, will consult with other EU leaders by telephone later this week in an effort to find an agreed candidate to presidency of the European commission.</t>
	<h>EU leaders found an agreement about a candidate to the post of European commission president.</h>
</pair>
<pair id="921" value="TRUE" task="RC">
	<t>Saginaw police responded to a domestic violence complaint at the wrong house and ended up shooting the owners&apos; dog.</t>
	<h>Saginaw police mistakenly went to the wrong house in response to a complaint.</h>
</pair>
<pair id="980" value="FALSE" task="RC">
	<t>President Bush returned to the Mountain State to celebrate Independence Day, telling a spirited crowd yesterday that on its 228th birthday the nation is &quot;moving forward with confidence and strength.&quot;</t>
	<h>Independence Day was a popular movie.</h>
</pair>
<pair id="917" value="FALSE" task="RC">
	<t>Medicare will select by lottery 10 percent of those who apply by Aug. 16 to begin receiving benefits starting Sept. 1.</t>
	<h>Medicare will choose 10 percent of applicants to receive benefits by Aug. 16.</h>
</pair>
<pair id="172" value="TRUE" task="RC">
	<t>The terrorist is suspected of being behind several deadly kidnappings and dozens of suicide attacks in Iraq.</t>
	<h>The terrorist may have caused suicide attacks and kidnappings.</h>
</pair>
<pair id="918" value="FALSE" task="RC">
	<t>Toshiba has produced a fuel cell with no moving parts.</t>
	<h>Toshiba has no moving parts.</h>
</pair>
<pair id="2180" value="FALSE" task="RC">
	<t>Speaking outside the hospital moments after getting her child back, Ciancio said she was confident all along that the baby would be found.</t>
	<h>Ciancio was hospitalized for speaking to the baby.</h>
</pair>
<pair id="179" value="FALSE" task="RC">
	<t>The SEC&apos;s new rule to beef up the independence of mutual fund boards represents an industry defeat.</t>
	<h>Industries were defeated by the SEC.</h>
</pair>
<pair id="973" value="TRUE" task="RC">
	<t>Political leaders pledged that construction of the so-called Freedom Tower -- which will rise 1,776 feet into the air and be the world&apos;s tallest building -- will be finished on schedule by the end of 2008.</t>
	<h>The Freedom Tower will be the world&apos;s tallest building.</h>
</pair>
<pair id="992" value="FALSE" task="RC">
	<t>Wal-Mart Stores has asked a US federal appeals court to review a judge&apos;s order approving class-action status for a sex-discrimination lawsuit.</t>
	<h>The judge approves of sex-discrimination.</h>
</pair>
<pair id="349" value="FALSE" task="RC">
	<t>Protest votes as citizens of the 25 EU nations punished their governments for everything from high unemployment to involvement in Iraq.</t>
	<h>Citizens of the 25 EU nations are punished by their governments for everything.</h>
</pair>
<pair id="2185" value="FALSE" task="RC">
	<t>The nine men, aged between 19 and 32, are being held at Paddington Green high security police station in central London.</t>
	<h>between 19 and 32 men are being held at Paddington Green high security police station in central London.</h>
</pair>
<pair id="923" value="TRUE" task="RC">
	<t>The Arabic-language television network Al-Jazeera reports it has received a statement and a videotape from militants.</t>
	<h>Al-Jazeera is an Arabic-language television network.</h>
</pair>
<pair id="991" value="TRUE" task="RC">
	<t>Wal-Mart Stores has asked a US federal appeals court to review a judge&apos;s order approving class-action status for a sex-discrimination lawsuit.</t>
	<h>A lawsuit was filed against Wal-Mart.</h>
</pair>
<pair id="1005" value="TRUE" task="RC">
	<t>Jessica Litman, a law professor at Michigan&apos;s Wayne State University, has specialized in copyright law and Internet law for more than 20 years.</t>
	<h>Jessica Litman is a law professor.</h>
</pair>
<pair id="2132" value="FALSE" task="RC">
	<t>Ralph Fiennes, who has played memorable villains in such films as &apos;Red Dragon&apos; and &apos;Schindler&apos;s List,&apos; is to portray Voldemort, the wicked warlock, in the next Harry Potter movie.</t>
	<h>Ralph Fiennes will play Harry Potter in the next movie.</h>
</pair>
<pair id="2186" value="FALSE" task="RC">
	<t>One of two men &quot;released&quot; early on Saturday Mohammed Dawoud, 19, of Willesden, north-west London will appear before Horseferry Road magistrates&apos; court today charged with possession of forged identity documents, police said.</t>
	<h>Willesden will appear before Horseferry Road magistrates&apos; court today.</h>
</pair>
<pair id="2184" value="FALSE" task="RC">
	<t>Scotland Yard has been granted two more days to question nine of the 13 men arrested in co-ordinated anti-terrorism raids across the country last Tuesday.</t>
	<h>13 men killed in co-ordinated anti-terrorism raids across the country last Tuesday.</h>
</pair>
<pair id="928" value="FALSE" task="RC">
	<t>Suncreams designed for children could offer less protection than they claim on the bottle.</t>
	<h>Suncreams designed for children protect at the level they advertise.</h>
</pair>
<pair id="916" value="FALSE" task="RC">
	<t>Medicare will begin paying later this year for certain oral cancer drugs and intravenous drugs that can be self-administered under a $500 million demonstration project unveiled yesterday.</t>
	<h>Medicare will start paying users $500 million.</h>
</pair>
<pair id="2183" value="FALSE" task="RC">
	<t>One of the dead was a child, passing by with his parents, said Iqrar Abbasi, a doctor at Civil Hospital Karachi.</t>
	<h>A doctor was killed by his parents.</h>
</pair>
<pair id="908" value="FALSE" task="RC">
	<t>Time Warner is the world&apos;s largest media and Internet company.</t>
	<h>Time Warner is the world&apos;s largest company.</h>
</pair>
<pair id="975" value="TRUE" task="RC">
	<t>After watching fireworks yesterday evening in Cedar Rapids, Kerry went to his wife&apos;s suburban Pittsburgh farm, where he was expected to hold a barbecue for supporters this afternoon.</t>
	<h>Kerry watched fireworks.</h>
</pair>
<pair id="912" value="TRUE" task="RC">
	<t>Vice President Dick Cheney on Tuesday hurled an obscenity on the Senate floor to punctuate an angry exchange with Vermont Sen. Patrick Leahy as all senators gathered for their annual photo.</t>
	<h>Cheney cursed at Sen. Patrick Leahy.</h>
</pair>
<pair id="331" value="FALSE" task="RC">
	<t>Chancellor Schroeder has presided over three years of almost zero growth in the economy and an unemployment rate that has remained stubbornly above four million people.</t>
	<h>More than four million people have remained stubbornly unemployed in the last three years.</h>
</pair>
<pair id="2181" value="FALSE" task="RC">
	<t>Two bombs planted near an Islamic school in Pakistan killed eight people and injured 42 others yesterday in the latest outbreak of violence gripping the southern port of Karachi.</t>
	<h>42 people killed in Karachi bomb attack.</h>
</pair>
</entailment-corpus>
