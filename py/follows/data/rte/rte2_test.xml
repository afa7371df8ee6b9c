<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE entailment-corpus SYSTEM "RTE2_dev.dtd">
<entailment-corpus challenge="2">
<pair id="8" entailment="NO" task="IE">
<t>Mangla was summoned after Madhumita's sister Nidhi Shukla, who was the first witness in the case.</t>
<h>Shukla is related to Mangla.</h>
</pair>
<pair id="9" entailment="NO" task="IE">
<t>Authorities in Brazil say that more than 200 people are being held hostage in a prison in the country's remote, Amazonian-jungle state of Rondonia.</t>
<h>Authorities in Brazil hold 200 people as hostage.</h>
</pair>
<pair id="15" entailment="YES" task="IE">
<t>A mercenary group faithful to the warmongering policy of former Somozist colonel Enrique Bermudez attacked an IFA truck belonging to the interior ministry at 0900 on 26 March in El Jicote, wounded and killed an interior ministry worker and wounded five others.</t>
<h>An interior ministry worker was killed by a mercenary group.</h>
</pair>
<pair id="16" entailment="YES" task="IE">
<t>The British ambassador to Egypt, Derek Plumbly, told Reuters on Monday that authorities had compiled the list of 10 based on lists from tour companies and from families whose relatives have not been in contact since the bombings.</t>
<h>Derek Plumbly resides in Egypt.</h>
</pair>
<pair id="17" entailment="YES" task="IE">
<t>Tibone estimated diamond production at four mines operated by Debswana -- Botswana's 50-50 joint venture with De Beers -- could reach 33 million carats this year.</t>
<h>Botswana is a business partner of De Beers.</h>
</pair>
<pair id="23" entailment="YES" task="IE">
<t>His wife Strida won a seat in parliament after forging an alliance with the main anti-Syrian coalition in the recent election.</t>
<h>Strida elected to parliament.</h>
</pair>
<pair id="27" entailment="YES" task="IE">
<t>Responding to Scheuer's comments in La Repubblica, the prime minister's office said the analysts' allegations, &quot;beyond being false, are also absolutely incompatible with the contents of the conversation between Prime Minister Silvio Berlusconi and U.S. Ambassador to Rome Mel Sembler.&quot;</t>
<h>Mel Sembler represents the U.S.</h>
</pair>
<pair id="28" entailment="NO" task="IE">
<t>The upper house of the Russian parliament has approved a controversial bill to tighten state control over non-governmental organisations (NGOs).</t>
<h>Russian parliament closes NGOs.</h>
</pair>
<pair id="32" entailment="NO" task="IE">
<t>Australia has repeatedly sought clemency for Tuong Van Nguyen, 25, who was convicted of smuggling 400 grams (0.9 lb) of heroin from Cambodia through Singapore's Changi airport in 2002. Attorney-General Philip Ruddock criticised the imposition of the death penalty, especially in Nguyen's case which he said had mitigating circumstances.</t>
<h>Philip Ruddock has been condemned to the death penalty.</h>
</pair>
<pair id="43" entailment="YES" task="IE">
<t>At the other side of the country, Linden, N.J. is part of an industrial corridor of chemical plants and oil refineries that some federal officials refer to as &quot;the most dangerous two miles in America.&quot;</t>
<h>Chemical plants and oil refineries are located in New Jersey.</h>
</pair>
<pair id="46" entailment="NO" task="IE">
<t>State police said Greater Johnstown-Cambria County Convention and Visitors Bureau kept $52,574.11 from Thunder in the Valley 2005 beer sales that should have gone to two volunteer fire companies.</t>
<h>Greater Johnstown-Cambria County Convention and Visitors Bureau funded two volunteer fire companies.</h>
</pair>
<pair id="58" entailment="YES" task="IE">
<t>Across the Atlantic, on July 13, a radical Islamic cleric named Ali Al-Timimi was sentenced to life in prison, in Virginia, for soliciting treason.</t>
<h>Ali Al-Timimi is imprisoned in Virginia.</h>
</pair>
<pair id="62" entailment="NO" task="IE">
<t>Robert Tuttle told the BBC there was no evidence of &quot;extraordinary renditions&quot; to Syria, which has been criticised by Washington for its human rights record.</t>
<h>Robert Tuttle works for the BBC.</h>
</pair>
<pair id="63" entailment="YES" task="IE">
<t>Saddam Hussein accepted an 11th-hour offer to flee into exile weeks ahead of the U.S.-led 2003 invasion, but Arab League officials scuttled the proposal, officials in this Gulf state claimed.</t>
<h>Saddam Hussein accepted exile.</h>
</pair>
<pair id="65" entailment="NO" task="IE">
<t>Nguyen's lawyer, Lex Lasry, told Australian television from Singapore that Nguyen, a Catholic whose family came from Vietnam, was &quot;ready to die&quot;.</t>
<h>Nguyen is a lawyer.</h>
</pair>
<pair id="70" entailment="NO" task="IE">
<t>Both aftershocks had their epicentre around the Nicobar island group in the south of archipelago that lies close to Indonesia, India's Meteorological Department said.</t>
<h>India's Meteorological Department operates from Indonesia.</h>
</pair>
<pair id="72" entailment="NO" task="IE">
<t>United failed to progress beyond the group stages of the Champions League and trail in the Premiership title race, sparking rumours over its future.</t>
<h>United won the Champions League.</h>
</pair>
<pair id="73" entailment="YES" task="IE">
<t>Mugabe arrived in Beijing on Saturday and toured the northeastern province of Jilin, visiting the headquarters of First Automotive Works Group, China's top vehicle maker.</t>
<h>First Automotive Works Group is based in China.</h>
</pair>
<pair id="75" entailment="YES" task="IE">
<t>Three days after PeopleSoft bought JD Edwards in June 2003, Oracle began its offer for PeopleSoft.</t>
<h>JD Edwards belongs to PeopleSoft.</h>
</pair>
<pair id="83" entailment="NO" task="IE">
<t>Earlier this year, 78 local, state and federal agencies took part in a chemical attack drill, called &quot;Rotunda Thunda,&quot; at the Las Vegas Convention Center and the Strip.</t>
<h>State and federal agencies took part in a chemical attack.</h>
</pair>
<pair id="84" entailment="YES" task="IE">
<t>Salvadoran reporter Mauricio Pineda, a sound technician for the local canal Doce television station, was shot and killed today in Morazan department in the eastern part of the country.</t>
<h>Mauricio Pineda was killed in Morazan.</h>
</pair>
<pair id="85" entailment="NO" task="IE">
<t>At the same time, anti-virus firm Kaspersky Labs branded the XCP program spyware, because it hides itself, could compromise security and can slow machines down.</t>
<h>Kaspersky Labs' anti-virus software could compromise security.</h>
</pair>
<pair id="86" entailment="NO" task="IE">
<t>Booker T. and Sharmell, two African-American WWE superstars, were involved in the segment.</t>
<h>Brooker T. and Sharmell are organizers of African-American WWE.</h>
</pair>
<pair id="87" entailment="YES" task="IE">
<t>The LMI was set up by Mr. Torvalds with John Hall as non-profit organization to license the use of the word Linux.</t>
<h>Mr. Torvalds is a partner of John Hall.</h>
</pair>
<pair id="89" entailment="NO" task="IE">
<t>Baldwin has instructed at numerous baseball camps across the country, including Notre Dame, LSU, Mississippi State, Illinois, Army, Old Dominion, Butler, Dartmouth, Southern Maryland and the Best in Virginia camp.</t>
<h>Butler has joined the Army.</h>
</pair>
<pair id="96" entailment="NO" task="IE">
<t>Federal Education Minister Brendan Nelson has been criticised at a national conference in Perth for damaging the overseas reputation of Australian schools.</t>
<h>Brendan Nelson criticised the Federal Education Minister.</h>
</pair>
<pair id="98" entailment="YES" task="IE">
<t>Mr. Fitzgerald revealed he was one of several top officials who told Mr. Libby in June 2003 that Valerie Plame, wife of the former ambassador Joseph Wilson, worked for the CIA.</t>
<h>Valerie Plame is married to Joseph Wilson.</h>
</pair>
<pair id="105" entailment="YES" task="IE">
<t>General Dynamics, the maker of land combat systems, warships and Gulfstream business jets, reported net earnings of $374m in the third quarter, or $1.84 per share, driven by a strong demand for communications and intelligence systems and a booming market in corporate jets.</t>
<h>General Dynamics makes Gulfstream business jets.</h>
</pair>
<pair id="109" entailment="YES" task="IE">
<t>In the wake of the controversy surrounding the dual citizenship status of Liberian presidential candidate George Oppong Manneh Weah, a Daily Observer investigation has uncovered new developments that may rock the candidacies of three leading candidates, in the race for the Liberian presidency.</t>
<h>George Oppong Manneh Weah is a politician of Liberia.</h>
</pair>
<pair id="120" entailment="YES" task="IE">
<t>Three leaders of a premier Johnstown tourism event were charged with illegally diverting money to their organization, state police said Wednesday, sending shock waves through the region.</t>
<h>Three leaders of a premier Johnstown tourism event are suspected of stealing money.</h>
</pair>
<pair id="122" entailment="NO" task="IE">
<t>Prime Minister John Howard says he will not be swayed by a videotaped warning that Australia faces more terrorism attacks unless it withdraws its troops from Iraq and Afghanistan.</t>
<h>Australia withdraws from Iraq.</h>
</pair>
<pair id="131" entailment="YES" task="IE">
<t>On the same day last week that Mahmoud Ahmadi-Nejad, Iran's fundamentalist president, called for Israel to be &quot;wiped off the map&quot; at an anti-Zionist conference in Tehran, his first vice-president was attending a different sort of event in Moscow.</t>
<h>Mahmoud Ahmadi-Nejad attended a conference.</h>
</pair>
<pair id="134" entailment="NO" task="IE">
<t>Opposition leaders in India have called on foreign minister Natwar Singh to resign after he and the Congress party were named in the Volcker report as alleged recipients of illicit payments from Saddam Hussein under the oil-for-food scam.</t>
<h>Natwar Singh resigned.</h>
</pair>
<pair id="136" entailment="NO" task="IE">
<t>Just over two hours later, another car bomb targeted a police commando patrol under the Harithiyah bridge in the west of the city, killing two policemen and wounding 11.</t>
<h>A police commando patrol was the owner of a car bomb.</h>
</pair>
<pair id="137" entailment="NO" task="IE">
<t>The BBC's correspondent in Athens, Malcolm Brabant, said that in the past few weeks more details had emerged of the alleged mistreatment by Greek-speaking agents.</t>
<h>Malcolm Brabant was mistreated by Greek agents.</h>
</pair>
<pair id="138" entailment="YES" task="IE">
<t>A new chapter has been written into Australia's rich sporting history after the Socceroos qualified for the World Cup finals following their 4-2 win over Uruguay on penalties at the Olympic Stadium in Sydney.</t>
<h>Australia qualified for the World Cup finals.</h>
</pair>
<pair id="148" entailment="NO" task="IE">
<t>Speaking to newsmen in Jakarta today, Hun Sen, second prime minister of Cambodia, reiterated that the Phnom Penh government will not hold further negotiations with the Khmer Rouge (KR) because it has used all the topics discussed between the two sides at past talks as a platform to support its existence.</t>
<h>Hun Sen represents the Khmer Rouge.</h>
</pair>
<pair id="163" entailment="YES" task="IE">
<t>Wyniemko, now 54 and living in Rochester Hills, was arrested and tried in 1994 for a rape in Clinton Township.</t>
<h>Wyniemko was accused of rape.</h>
</pair>
<pair id="165" entailment="YES" task="IE">
<t>British Foreign Secretary Jack Straw met yesterday with his Brazilian counterpart, Celso Amorim, to discuss the shooting of 27-year-old Jean Charles de Menezes. In a joint news conference afterward, Mr. Straw promised that Mr. de Menezes's family would get a quick and sympathetic hearing for their compensation claims.</t>
<h>Celso Amorim is a Brazilian national.</h>
</pair>
<pair id="166" entailment="YES" task="IE">
<t>The travel-weary Los Angeles Angels, running on adrenaline after two all-night flights, opened the AL Championship Series with a 3-2 victory over the well-rested Chicago White Sox on Tuesday night at U.S. Cellular Field.</t>
<h>The Los Angeles Angels beat the Chicago White Sox.</h>
</pair>
<pair id="170" entailment="NO" task="IE">
<t>Two persons were injured in dynamite attacks perpetrated this evening against two bank branches in this Northwestern Colombian city.</t>
<h>Two persons perpetrated dynamite attacks in a Northwestern Colombian city.</h>
</pair>
<pair id="171" entailment="NO" task="IE">
<t>The announcement about Myanmar's chairmanship of ASEAN was expected from the foreign ministers after their working dinner on Monday - the first time all 10 of them met together after arriving in the Laotian capital.</t>
<h>ASEAN was based in Myanmar.</h>
</pair>
<pair id="173" entailment="YES" task="IE">
<t>In 1984, Best served two months in jail for drunken driving, and in 2004, he was banned from driving for 20 months after another conviction.</t>
<h>Best was accused of drunken driving.</h>
</pair>
<pair id="175" entailment="NO" task="IE">
<t>The move came yesterday after US newspapers reported University of Pittsburgh embryologist and stem cell expert Gerald Schatten had ended his collaboration with Seoul National University's Woo Suk Hwang, the scientific father of Snuppy, the first cloned dog.</t>
<h>Gerald Schatten cloned Snuppy.</h>
</pair>
<pair id="176" entailment="NO" task="IE">
<t>For example, an electron that has been accelerated to 0.78 times the speed of light has a de Broglie wavelength of 2 pm (2 times 10-12 m), which is about 100 times smaller than the typical interatomic distance in a solid.</t>
<h>Interatomic distance in a solid is smaller than an electron.</h>
</pair>
<pair id="179" entailment="YES" task="IE">
<t>But only one major oil company was shamed by the 623-page report: Texaco, part of Chevron, the US's second largest energy group.</t>
<h>Chevron owns Texaco.</h>
</pair>
<pair id="181" entailment="YES" task="IE">
<t>&quot;Relative size and the power of the purse are certainly key factors,&quot; says Samuel L. Husk, executive director of the Council of Great City Schools.</t>
<h>Samuel L. Husk works for the Council of Great City Schools.</h>
</pair>
<pair id="189" entailment="NO" task="IE">
<t>The former worldwide immunization director for Becton, Dickinson and Company (&quot;BD&quot;) tried to correct clinical trial violations, then was wrongfully terminated, according to a lawsuit against BD filed today by Levy Phillips &amp; Konigsberg, LLP named partner Alan J. Konigsberg.</t>
<h>Alan J. Konigsberg is related to Levy Phillips &amp; Konigsberg.</h>
</pair>
<pair id="191" entailment="YES" task="IE">
<t>&quot;The Calm &amp; the Storm&quot; is the brainchild of Dave McCool, who got rich when Northern Telecom bought his communications start-up Aptis Communications.</t>
<h>Dave McCool sold Aptis Communications.</h>
</pair>
<pair id="195" entailment="NO" task="IE">
<t>Robert Tuttle told the BBC there was no evidence of &quot;extraordinary renditions&quot; to Syria, which has been criticised by Washington for its human rights record.</t>
<h>Robert Tuttle has been criticised by Washington.</h>
</pair>
<pair id="198" entailment="NO" task="IE">
<t>Some 420 people have been hanged in Singapore since 1991, mostly for drug trafficking, an Amnesty International 2004 report said. That gives the country of 4.4 million people the highest execution rate in the world relative to population.</t>
<h>4.4 million people were executed in Singapore.</h>
</pair>
<pair id="207" entailment="YES" task="IE">
<t>The Dircote has identified one of the terrorists as Gerardo Olivos Silva through a composite made from witness' reports.</t>
<h>Gerardo Olivos Silva was recognized as being a terrorist.</h>
</pair>
<pair id="208" entailment="NO" task="IE">
<t>They demand that Beijing pressure Pyongyang to capitulate to Washington's demands.</t>
<h>Pyongyang lies near Beijing.</h>
</pair>
<pair id="215" entailment="YES" task="IE">
<t>Only a few days ago, ARENA assassins tried to kill the president of the Mortgage Bank, Mr. Mason, for not following their orders.</t>
<h>ARENA assassins attacked Mason.</h>
</pair>
<pair id="218" entailment="YES" task="IE">
<t>&quot;The Calm &amp; the Storm&quot; is the brainchild of Dave McCool, who got rich when Northern Telecom bought his communications start-up Aptis Communications.</t>
<h>Dave McCool is the inventor of &quot;The Calm &amp; the Storm&quot;.</h>
</pair>
<pair id="219" entailment="NO" task="IE">
<t>A Chinese democracy activist has reportedly been jailed for 12 years for helping to organise anti-Japanese protests in China earlier this year.</t>
<h>Japanese protests against China.</h>
</pair>
<pair id="222" entailment="YES" task="IE">
<t>For their discovery of ulcer-causing bacteria, Australian doctors Robin Warren and Barry Marshall have received the 2005 Nobel Prize in Physiology or Medicine.</t>
<h>Robin Warren was awarded a Nobel Prize.</h>
</pair>
<pair id="224" entailment="NO" task="IE">
<t>Celebrations are continuing after the Socceroos' victory over Uruguay to qualify for the finals of the football World Cup in Germany next year.</t>
<h>Uruguay qualifies for the World Cup finals.</h>
</pair>
<pair id="226" entailment="NO" task="IE">
<t>Works by Camille Pissarro, who is often called the first Impressionist, are to be exhibited in Australia for the first time.</t>
<h>Camille Pissarro works in Australia.</h>
</pair>
<pair id="232" entailment="YES" task="IE">
<t>The bodies of Hector Oqueli, undersecretary of the national revolutionary movement [MNR] of El Salvador, and Gilda Flores, a member of Guatemala's social democratic party, were found in Cuilapa, Guatemala, near the border with El Salvador, the relatives of one of the victims have reported.</t>
<h>Hector Oqueli was found dead.</h>
</pair>
<pair id="241" entailment="YES" task="IE">
<t>The San Diego Padres ace, Jake Peavy, was hurt in an 8-5 loss to the St. Louis Cardinals.</t>
<h>Jake Peavy is a player of the San Diego Padres.</h>
</pair>
<pair id="245" entailment="NO" task="IE">
<t>The Peruvian government has approved 12 charges on which it will seek the extradition of former President Alberto Fujimori from Chile.</t>
<h>The Peruvian government extradites Alberto Fujimori.</h>
</pair>
<pair id="247" entailment="NO" task="IE">
<t>The technical investigation commission has determined that some military were reportedly involved in the assassination of the six Jesuits and their two maids, which took place at daybreak on the 16th of November, as reported by president Alfredo Cristiani on the 7th of January.</t>
<h>The assassination of the six Jesuits and their two maids took place on the 7th of January.</h>
</pair>
<pair id="250" entailment="YES" task="IE">
<t>Walter R. Mears, a columnist for The Associated Press, has reported on Washington and national politics for more than 25 years.</t>
<h>Walter R. Mears writes for The Associated Press.</h>
</pair>
<pair id="251" entailment="YES" task="IE">
<t>Robots using artificial polymer &quot;muscles&quot; are real slowpokes, as the polymers react a hundred times slower than human muscle.</t>
<h>Artificial polymer &quot;muscles&quot; are slower than human muscle.</h>
</pair>
<pair id="252" entailment="NO" task="IE">
<t>&quot;We are constantly getting confirmation that the U.S. economy is no longer in a boom phase, and that interest rates are falling,&quot; said a dealer at a U.S. bank in Frankfurt, West Germany.</t>
<h>The U.S. forms part of Germany.</h>
</pair>
<pair id="253" entailment="YES" task="IE">
<t>Mr. Fitzgerald revealed he was one of several top officials who told Mr. Libby in June 2003 that Valerie Plame, wife of the former ambassador Joseph Wilson, worked for the CIA.</t>
<h>Valerie Plame worked for the CIA.</h>
</pair>
<pair id="261" entailment="YES" task="IE">
<t>Prime Minister John Howard says he will not be swayed by a videotaped warning that Australia faces more terrorism attacks unless it withdraws its troops from Iraq and Afghanistan.</t>
<h>Australian troops remain in Afghanistan.</h>
</pair>
<pair id="265" entailment="NO" task="IE">
<t>The summary also concluded that Sirhan, who is serving a life sentence at Soledad Prison for the killing, was sane and was not under the influence of alcohol when he shot Kennedy moments after he had claimed victory in the California Democratic presidential primary.</t>
<h>Sirhan is employed by Soledad Prison.</h>
</pair>
<pair id="271" entailment="YES" task="IE">
<t>Former Uttar Pradesh minister Amar Mani Tripathi, his wife Madhu Mani and three others are currently in jail in connection with the killing of the poetess.</t>
<h>Madhu Mani is married to Amar Mani Tripathi.</h>
</pair>
<pair id="272" entailment="YES" task="IE">
<t>From Les Combes, in the Italian Alps, yesterday, where the Pope is on vacation, the Vatican's Press Office Director, Joaquin Navarro Valls, responded with a written statement to the accusations made by the Israeli government against Benedict XVI.</t>
<h>Les Combes is located in the Italian Alps.</h>
</pair>
<pair id="277" entailment="YES" task="IE">
<t>Peter Clarke, head of the Metropolitan Police anti-terrorist branch, held up the 6.25-litre bucket at a news conference yesterday and appealed to any shopkeepers who might have noticed people buying five or more of the items in recent months.</t>
<h>Peter Clarke commands the Metropolitan Police anti-terrorist branch.</h>
</pair>
<pair id="281" entailment="YES" task="IE">
<t>ECB spokeswoman, Regina Schueller, declined to comment on a report in Italy's la Repubblica newspaper that the ECB council will discuss Mr. Fazio's role in the takeover fight at its Sept. 15 meeting.</t>
<h>Regina Schueller is a representative of ECB.</h>
</pair>
<pair id="282" entailment="YES" task="IE">
<t>Senator Hill and Foreign Affairs Minister Alexander Downer will host the 20th annual AUSMIN (Australia-United States ministerial consultations) conference at the Adelaide Town Hall.</t>
<h>Alexander Downer will host a conference.</h>
</pair>
<pair id="283" entailment="YES" task="IE">
<t>Thompson's contract with the Dragons has been terminated after he reached an agreement with the club last night.</t>
<h>The Dragons have terminated Thompson's contract.</h>
</pair>
<pair id="289" entailment="YES" task="IE">
<t>A.C. Milan is in second place with 13 points, after two first-half goals from captain Paolo Maldini earned them a 2-1 victory over Reggina.</t>
<h>A.C. Milan played against Reggina.</h>
</pair>
<pair id="290" entailment="NO" task="IE">
<t>But years later, testing commissioned by the Innocence Project at Thomas M. Cooley Law School revealed that DNA on a cigarette and some semen-stained undergarments in evidence did not match Wyniemko.</t>
<h>Wyniemko was proven guilty by DNA testing.</h>
</pair>
<pair id="291" entailment="YES" task="IE">
<t>Japan's Kyodo news agency said the US could be ready to set up a liaison office -- the lowest level of diplomatic representation -- in Pyongyang if it abandons its nuclear program.</t>
<h>The Kyodo news agency is based in Japan.</h>
</pair>
<pair id="293" entailment="YES" task="IE">
<t>A light blue 1975 Ford Escort GL once owned by Pope John Paul II sold for $690,000 Saturday to a Houston multimillionaire who said he plans to put it in a museum he wants to build in his hometown.</t>
<h>A Ford Escort sold for $690,000.</h>
</pair>
<pair id="298" entailment="NO" task="IE">
<t>The National Institute for Health and Clinical Excellence estimates the move would cut the number of unplanned pregnancies by 70,000 each year.</t>
<h>Unplanned pregnancies rise by 70,000 each year.</h>
</pair>
<pair id="305" entailment="NO" task="IE">
<t>Former Celtic striker Henrik Larsson says he will leave Barcelona to return to Sweden next summer - after changing his mind about a new contract.</t>
<h>Henrik Larsson leaves Sweden.</h>
</pair>
<pair id="306" entailment="YES" task="IE">
<t>Jewish Agency Chairman Zeev Bielsky believes that the stories about conversion difficulties - such as Jewish soldiers' burial difficulties - that reach former Soviet states have a bad influence on immigration to Israel.</t>
<h>Zeev Bielsky is the head of the Jewish Agency.</h>
</pair>
<pair id="307" entailment="NO" task="IE">
<t>Microsoft Corp. and Intel Corp., on Monday, threw their weight behind the next-generation, HD DVD format being promoted by Toshiba Corp., in a blow to Sony Corp.'s Blu-ray format.</t>
<h>Intel Corp. is a user of Blu-ray format.</h>
</pair>
<pair id="314" entailment="NO" task="IE">
<t>The &quot;absolute prerequisite&quot; for any potential buyer, &quot;is a view that some of Knight Ridder's depressed markets can grow again,&quot; Doug Arthur, newspaper analyst at Morgan Stanley, wrote in a recent report.</t>
<h>Doug Arthur is a potential buyer of Knight Ridder.</h>
</pair>
<pair id="315" entailment="NO" task="IE">
<t>In announcing plans today to prepare the nation for combating a future worldwide wave of bird flu, President Bush used vocabulary and tactics that are familiar from his confrontation with global terrorism.</t>
<h>President Bush plans a confrontation with global terrorism.</h>
</pair>
<pair id="319" entailment="NO" task="IE">
<t>But years later, testing commissioned by the Innocence Project at Thomas M. Cooley Law School revealed that DNA on a cigarette and some semen-stained undergarments in evidence did not match Wyniemko.</t>
<h>Wyniemko attented the Thomas M. Cooley Law School.</h>
</pair>
<pair id="327" entailment="YES" task="IE">
<t>Since it saw the light of day in 2004, Katamari Damacy has gone on to become one of the biggest cult hits in the history of video games.</t>
<h>Katamari Damacy has become a big hit.</h>
</pair>
<pair id="331" entailment="NO" task="IE">
<t>A group of elders visited him after his brother, Vietnam veteran Dan Shermock, died in July 2004, Shermock said.</t>
<h>Dan Shermock comes from Vietnam.</h>
</pair>
<pair id="336" entailment="YES" task="IE">
<t>The narcotics mafia carries out reprisals against its opponents; the minister of justice, a member of the supreme court, a director of the biggest newspaper Espectador, and, a few days ago, Antonio Roldan Betancur, governor of the department of Antioquia were killed.</t>
<h>Antonio Roldan Betancur opposed the narcotics mafia.</h>
</pair>
<pair id="337" entailment="YES" task="IE">
<t>Algerian President Abdelaziz Bouteflika said Wednesday in a statement that &quot;these cowardly hostage-takers have assassinated our two representatives in Baghdad&quot; as the Algerian government is doing its utmost to seek their release.</t>
<h>President Abdelaziz Bouteflika heads the Algerian government.</h>
</pair>
<pair id="344" entailment="NO" task="IE">
<t>Convinced that pro-American officials are in the ascendancy in Tokyo, they talk about turning Japan into &quot;the Britain of the Far East.&quot;</t>
<h>Britain is located in the Far East.</h>
</pair>
<pair id="345" entailment="YES" task="IE">
<t>Thomas, who captained Wales to the 2005 Grand Slam and skippered the Welsh side against New Zealand in Cardiff last Saturday, now plays for French champions Toulouse.</t>
<h>Thomas captained the Welsh side.</h>
</pair>
<pair id="346" entailment="NO" task="IE">
<t>So far Sony BMG has not released a list of how many CDs are protected or how many have been sold.</t>
<h>Sony BMG has released a list of protected CDs.</h>
</pair>
<pair id="348" entailment="YES" task="IE">
<t>Jane Hali, who runs retail and merchandise consulting at New York-based Coleman Research Group, cited items such as a $14.94 Metro 7 beaded camisole and $28.50 George brocade coat as examples of improvements in apparel since last holiday season.</t>
<h>Coleman Research Group provides retail and merchandise consulting.</h>
</pair>
<pair id="351" entailment="YES" task="IE">
<t>Mahmoud al-Zahar, a Hamas leader in Gaza, said so explicitly, dismissing Mr. Abbas's arguments: &quot;History has proven that the rockets have been in the Palestinian interest&quot;.</t>
<h>Mahmoud al-Zahar is a member of Hamas.</h>
</pair>
<pair id="355" entailment="NO" task="IE">
<t>Shia pilgrims converge on Karbala twice a year to mark the death of Hussein, the Prophet Muhammad's grandson, 1,300 years ago.</t>
<h>The Prophet Muhammed died in Karbala.</h>
</pair>
<pair id="358" entailment="YES" task="IE">
<t>The declaration was the first from PepsiCo to damp speculation, after two weeks of press reports and mounting concern from politicians, including French President Jacques Chirac, that Paris-based Danone would be acquired.</t>
<h>Danone headquarters are located in Paris.</h>
</pair>
<pair id="361" entailment="YES" task="IE">
<t>Lt. Jim Bowell of the Butler Township Fire Department said the 4:45 a.m. accident set fire to about 100 yards of woods.</t>
<h>Jim Bowell is engaged by the Butler Township Fire Department.</h>
</pair>
<pair id="369" entailment="NO" task="IE">
<t>The State Department is making the unusual offer of giving expedited visas to the Cuban sons of Iraq war hero Sgt. Carlos Lazo so they can visit him in the United States, people familiar with the case said Friday.</t>
<h>Sgt. Carlos Lazo worked for Iraq.</h>
</pair>
<pair id="370" entailment="YES" task="IE">
<t>Maricopa County Superior Court Judge Lindsay Ellis also ordered Miss Bickel to pay $5,500 in restitution to Miss Tomazin's family and to perform 40 hours per week of community service indefinitely.</t>
<h>Lindsay Ellis occupies a post at the Superior Court.</h>
</pair>
<pair id="379" entailment="YES" task="IE">
<t>David McCool took the money and decided to start Muzzy Lane in 2002.</t>
<h>David McCool is the founder of Muzzy Lane.</h>
</pair>
<pair id="383" entailment="NO" task="IE">
<t>The six defendants in the case are former Assistant Auditor Terri Webster, former Human Resources Director Cathy Lexin, former Treasurer Mary Vattimo, city management analyst Sharon Wilkinson, Municipal Employees Association Vice President John Torres and City Firefighters Local 145 President Ron Saathoff.</t>
<h>Mary Vattimo was involved in the city management.</h>
</pair>
<pair id="384" entailment="NO" task="IE">
<t>German Chancellor-designate Angela Merkel and Social Democrat leaders reached a coalition agreement calling for a higher value-added tax and 25 billion euros ($29.3 billion) in new domestic spending.</t>
<h>Angela Merkel leads the Social Democrats.</h>
</pair>
<pair id="393" entailment="YES" task="IE">
<t>The government repudiates these irrational and criminal actions and the terrorist attack carried out on the 30th of October by the FMLN against the armed forces staff installations, where 1 civilian died and 14 others were wounded. It is evident that these actions are part of a plot whose objective is to block the dialogue initiated by president Alfredo Cristiani.</t>
<h>Civilians were injured in a terrorist attack.</h>
</pair>
<pair id="398" entailment="YES" task="IE">
<t>Thomas, who captained Wales to the 2005 Grand Slam and skippered the Welsh side against New Zealand in Cardiff last Saturday, now plays for French champions Toulouse.</t>
<h>Thomas plays for French champions.</h>
</pair>
<pair id="399" entailment="NO" task="IE">
<t>Scottish, Welsh and Northern Irish MPs will be barred from voting on English laws if Conservative leadership hopeful, David Davis, becomes prime minister.</t>
<h>David Davis becomes prime minister.</h>
</pair>
<pair id="406" entailment="YES" task="IE">
<t>Mugabe arrived in Beijing on Saturday and toured the northeastern province of Jilin, visiting the headquarters of First Automotive Works Group, China's top vehicle maker.</t>
<h>Mugabe is visiting Beijing.</h>
</pair>
<pair id="415" entailment="NO" task="IE">
<t>Samir Geagea, the only Lebanese warlord punished for his role in the 1975-90 civil war, left jail after 11 years on Tuesday in a step toward reconciliation after the end of the Syrian tutelage Samir Geagea bitterly opposed.</t>
<h>Samir Geagea supports Syrian tutelage.</h>
</pair>
<pair id="418" entailment="NO" task="IE">
<t>Salvadoran Social Democratic politician Hector Oqueli Colindres was kidnapped today, in Guatemala city, along with Guatemalan Social Democratic leader Gilda Flores, his party, in Mexico City, reported.</t>
<h>Gilda Flores has been kidnapped in Mexico city.</h>
</pair>
<pair id="428" entailment="NO" task="IE">
<t>Officials in Arnold Schwarzenegger's Austrian hometown of Graz have removed his name from a football stadium in an ongoing row over the US death penalty.</t>
<h>Arnold Schwarzenegger faces the death penalty.</h>
</pair>
<pair id="431" entailment="YES" task="IE">
<t>East Timor's Prime Minister says he expects within two months to announce a deal with Australia on developing a disputed oil and gas field.</t>
<h>East Timor expects a deal with Australia.</h>
</pair>
<pair id="434" entailment="NO" task="IE">
<t>Ministers are still deadlocked over plans to ban smoking in pubs, clubs and all enclosed public spaces in England.</t>
<h>English ministers are united on the smoking ban.</h>
</pair>
<pair id="438" entailment="NO" task="IE">
<t>She is the second woman mayor killed this week by alleged commando groups of the Maoist Shining Path.</t>
<h>A woman mayor is an alleged member of Maoist Shining Path.</h>
</pair>
<pair id="439" entailment="NO" task="IE">
<t>The company, whose registered auditors are Deloitte &amp; Touche, has instructed Ernst &amp; Young to carry out a thorough review of the accounts of Eurest Support Services, a subsidiary which feeds UN peacekeepers in at least eight countries.</t>
<h>Ernst &amp; Young feeds UN peacekeepers.</h>
</pair>
<pair id="440" entailment="YES" task="IE">
<t>Zanzibar, the Indian Ocean island paradise favoured by thousands of tourists each year, was racked by violence yesterday after heavily armed security forces fired teargas and rubber bullets at scores of demonstrators who claimed that elections had been rigged.</t>
<h>Zanzibar is situated in the Indian Ocean.</h>
</pair>
<pair id="444" entailment="YES" task="IE">
<t>According to the criminal complaint, Van Meeteren operated a business called Mental Health Professionals in International Falls.</t>
<h>Van Meeteren was the manager of Mental Health Professionals.</h>
</pair>
<pair id="447" entailment="YES" task="IE">
<t>The government of El Salvador strongly condemns the terrorist attacks carried out with explosives today against The Committee of Mothers of Political Prisoners and Missing in El Salvador and against The Salvadoran Workers National Union Federation.</t>
<h>The Committee of Mothers of Political Prisoners and Missing was bombed.</h>
</pair>
<pair id="448" entailment="NO" task="IE">
<t>Leaders of international groups and countries Wednesday condemned the assassination of two Algerian diplomats by al-Qaida's wing in Iraq.</t>
<h>Al-Qaida has its headquarters in Iraq.</h>
</pair>
<pair id="449" entailment="NO" task="IE">
<t>Responding to Scheuer's comments in La Repubblica, the prime minister's office said the analysts' allegations, &quot;beyond being false, are also absolutely incompatible with the contents of the conversation between Prime Minister Silvio Berlusconi and U.S. Ambassador to Rome Mel Sembler.&quot;</t>
<h>Mel Sembler is employed by Rome's council.</h>
</pair>
<pair id="452" entailment="NO" task="IE">
<t>Newcastle chairman Freddy Shepherd has questioned how serious Liverpool boss Rafael Benitez was in his attempts to re-sign Michael Owen in the summer.</t>
<h>Rafael Benitez resigns as Liverpool boss.</h>
</pair>
<pair id="466" entailment="NO" task="IE">
<t>Mugabe's visit to China comes at a time he is increasingly isolated from the West over policy differences including his government's forcible redistribution of white-owned commercial farms to blacks.</t>
<h>Mugabe canceled his visit to China.</h>
</pair>
<pair id="469" entailment="NO" task="IE">
<t>Moreover, this official denied that Jubiz Hazvumb, captured on the 22nd of August by Colombian authorities for his alleged involvement in the murder of senator and presidential candidate Luis Carlos Galan, was an Israeli citizen.</t>
<h>Luis Carlos Calan murdered Jubiz Hazvumb.</h>
</pair>
<pair id="472" entailment="NO" task="IE">
<t>His old enemies joined calls for his release after Hariri's killing fuelled opposition to Syria.</t>
<h>Hariri was buried in Syria.</h>
</pair>
<pair id="476" entailment="NO" task="IE">
<t>In an unusually candid admission, the federal chief of AIDS research says he believes drug companies don't have an incentive to create a vaccine for HIV and are likely to wait to profit from it after the government develops one.</t>
<h>Drug companies create a vaccine for HIV.</h>
</pair>
<pair id="477" entailment="YES" task="IE">
<t>President Bush said Miers is the most qualified candidate for the job, and Mrs. Bush agreed: &quot;Absolutely. Absolutely.&quot;</t>
<h>Mrs. Bush supports Miers.</h>
</pair>
<pair id="478" entailment="YES" task="IE">
<t>The explosion wounded the arm of Beatriz Iero, damaged the doors and walls of the offices, and broke the windows of neighboring buildings.</t>
<h>Beatriz Iero was injured in an explosion.</h>
</pair>
<pair id="479" entailment="YES" task="IE">
<t>Google co-founders Sergey Brin and Larry Page apparently have settled on a Boeing 767 as their personal jet.</t>
<h>Sergey Brin is a partner of Larry Page.</h>
</pair>
<pair id="484" entailment="YES" task="IE">
<t>Family members told media that Keri Davies, 29, was killed and that his American partner, Kristina Miller, 26, was missing.</t>
<h>Kristina Miller is an American citizen.</h>
</pair>
<pair id="490" entailment="YES" task="IE">
<t>The Hong Kong government said the case was its first successful action against peer-to-peer file sharing. The maximum penalty is four years' jail and a hefty fine.</t>
<h>The government acts against peer-to-peer file sharing.</h>
</pair>
<pair id="497" entailment="YES" task="IE">
<t>Charles Armitage, broker to the defence and aerospace equipment maker at Merrill Lynch, says it is the type of business where &quot;you shut your eyes and expect about 10 per cent growth.&quot;</t>
<h>Charles Armitage works as a broker at Merrill Lynch.</h>
</pair>
<pair id="501" entailment="YES" task="IE">
<t>Keevil, a graduate of Oxford and Harvard universities, began his career in New York at Morgan Stanley, the second-biggest U.S. securities firm by market value. He is a dual citizen of the U.K. and U.S.</t>
<h>Keevil has British nationality.</h>
</pair>
<pair id="502" entailment="NO" task="IE">
<t>Reporter Luis Morales, who works for an Ayacucho regional organization, reported that five unidentified individuals attempted to kidnap him, but he luckily escaped.</t>
<h>Luis Morales was kidnapped by five unidentified individuals.</h>
</pair>
<pair id="505" entailment="NO" task="IE">
<t>The European Commission, on Tuesday, warned Bulgaria and Romania that their accession to the EU could be delayed until 2008 if they fail to take urgent action to fight corruption and speed up reforms.</t>
<h>The European commission blocks the Romanian accession to the EU.</h>
</pair>
<pair id="512" entailment="YES" task="IE">
<t>A roadside bomb that injured six U.S. soldiers in eastern Afghanistan, was followed by a blast near a Kabul police station, Monday, that hurt two police officers and a civilian.</t>
<h>A police station is based in Kabul.</h>
</pair>
<pair id="533" entailment="NO" task="IE">
<t>Winkeler, an 18-year veteran employee of The Southern Illinoisan, is a native of Beckemeyer, but graduated from Southern Illinois University Carbondale in 1976 with a degree in journalism.</t>
<h>Winkeler resides in Beckemeyer.</h>
</pair>
<pair id="534" entailment="NO" task="IE">
<t>Trent Barrett replaces injured Kangaroos captain, Darren Lockyer, at five-eighth while prop Steve Price has been omitted from the preliminary 19-man squad named on Tuesday.</t>
<h>Trent Barrett replaces Steve Price.</h>
</pair>
<pair id="538" entailment="NO" task="IE">
<t>Only a few days ago, ARENA assassins tried to kill the president of the Mortgage Bank, Mr. Mason, for not following their orders.</t>
<h>Mr. Mason kills the president of the Mortgage Bank.</h>
</pair>
<pair id="539" entailment="NO" task="IE">
<t>The protestors arrived from Grizinkals Park, not far from downtown, where they had been holding a protest.</t>
<h>The protestors were resident in Grizinkals Park.</h>
</pair>
<pair id="549" entailment="YES" task="IE">
<t>Some 420 people have been hanged in Singapore since 1991, mostly for drug trafficking, an Amnesty International 2004 report said. That gives the country of 4.4 million people the highest execution rate in the world relative to population.</t>
<h>4.4 million people live in Singapore.</h>
</pair>
<pair id="551" entailment="NO" task="IE">
<t>The Mall School in Richmond has replaced its aging Windows 2000 PCs with a state of the art Linux thin-client network, offering access to a wealth of educational software at a fraction of the cost of an upgraded Microsoft-based solution.</t>
<h>The Mall School is a customer of Microsoft.</h>
</pair>
<pair id="560" entailment="YES" task="IE">
<t>Kotler, 37, is familiar with the problem. Immigrating from the Ukraine in 1991 he became the first Reform rabbi from that wave of immigration and for the last four years he served as the Reform Movement's envoy in Russia.</t>
<h>Kotler is a member of the Reform Movement.</h>
</pair>
<pair id="564" entailment="NO" task="IE">
<t>The Zimbabwean delegation includes the central bank governor, finance minister and Foreign Minister Simbarashe Mumbengegwi, who met his Chinese counterpart Li Zhaoxing on Tuesday.</t>
<h>Li Zhaoxing rejects Chinese nationality.</h>
</pair>
<pair id="567" entailment="NO" task="IE">
<t>Jose Reyes scored the winner for Arsenal as they ended a three-game league losing streak with a victory over battling Charlton.</t>
<h>Jose Reyes scored the winner against Arsenal.</h>
</pair>
<pair id="568" entailment="YES" task="IE">
<t>GUS, on Friday, disposed of its remaining home shopping business and last non-UK retail operation with the 390m euro (265m pounds) sale of the Dutch home shopping company, Wehkamp, to Industri Kapital, a private equity firm.</t>
<h>Industri Kapital acquired Wehkamp.</h>
</pair>
<pair id="570" entailment="YES" task="IE">
<t>Recent Dakosaurus research comes from a complete skull found in Argentina in 1996, studied by Diego Pol of Ohio State University, Zulma Gasparini of Argentina's National University of La Plata, and their colleagues.</t>
<h>A Dakosaurus complete skull was found in Argentina.</h>
</pair>
<pair id="572" entailment="NO" task="IE">
<t>Patrick's managing director Chris Corrigan says the law has been broken and the company will be writing to the Australian Securities and Investments Commission (ASIC).</t>
<h>Chris Corrigan has broken the law.</h>
</pair>
<pair id="578" entailment="NO" task="IE">
<t>Mathew Staver, president of Liberty Counsel, a conservative law group based in Florida, called on the president to withdraw the Miers nomination, saying that Bush passed over several highly qualified candidates with proven track records and well-developed judicial philosophies for an unknown.</t>
<h>Mathew Staver is a supporter of Miers.</h>
</pair>
<pair id="580" entailment="NO" task="IE">
<t>At the same time, Old Mutual Asset Management, which is owned by London bank Old Mutual, announced that it would merge Pacific into corporate sibling Barrow Hanley.</t>
<h>Barrow Hanley is a competitor of Pacific.</h>
</pair>
<pair id="581" entailment="NO" task="IE">
<t>Trent Barrett replaces injured Kangaroos captain, Darren Lockyer, at five-eighth while prop Steve Price has been omitted from the preliminary 19-man squad named on Tuesday.</t>
<h>Steve Price injured the Kangaroos captain.</h>
</pair>
<pair id="582" entailment="NO" task="IE">
<t>&quot;We don't think about it much, because it hurts,&quot; says Albertman, who is formulating a civil code for the Democratic Choice party.</t>
<h>Albertman is a member of the Democratic Choice party.</h>
</pair>
<pair id="584" entailment="YES" task="IE">
<t>They also openly list the address of LeT`s regional office as &quot;4 Lake Road, Chaubhurji, Lahore,&quot; a location reportedly not far from the city police headquarters.</t>
<h>Chaubhurji lies in Lahore.</h>
</pair>
<pair id="587" entailment="YES" task="IE">
<t>Running water to about 26,000 people in Dalianhe on the outskirts of this northeastern city, stopped at 6 p.m. as a slick of toxic benzene on the Songhua River approached.</t>
<h>The Songhua River was polluted with benzene.</h>
</pair>
<pair id="588" entailment="NO" task="IE">
<t>DaimlerChrysler sold its remaining shares in the Mitsubishi Motor Corporation of Japan today, effectively ending the grand scheme of its chairman, Jurgen E. Schrempp, to create a global car company.</t>
<h>Jurgen E. Schrempp created Mitsubishi Motor Corporation.</h>
</pair>
<pair id="591" entailment="NO" task="IE">
<t>The Actors Studio offering will be based on Simon's female version of the play which was premiered in 1985 in New York, at the Broadhurst Theatre, with the characters' names being Florence Unger and Olive Madison, played by Sally Struthers and Rita Moreno respectively.</t>
<h>Sally Struthers played the role of Olive Madison.</h>
</pair>
<pair id="596" entailment="YES" task="IE">
<t>Google co-founders Sergey Brin and Larry Page apparently have settled on a Boeing 767 as their personal jet.</t>
<h>Google was founded by Sergey Brin and Larry Page.</h>
</pair>
<pair id="598" entailment="NO" task="IE">
<t>US authorities have been secretly monitoring radiation levels at Muslim sites amid fears that terrorists might obtain nuclear weapons.</t>
<h>Nuclear weapons are stored at Muslim sites.</h>
</pair>
<pair id="600" entailment="NO" task="IE">
<t>Those accused of the assassination of six Jesuits will have a &quot;fair trial&quot; and if found guilty, will be punished whether they are civilians, military, or influential people, supreme court President Dr. Mauricio Gutierrez Castro said.</t>
<h>Six Jesuits were assassinated by the military.</h>
</pair>
<pair id="601" entailment="YES" task="IE">
<t>A few years earlier Ronnie Gilbert, one of The Weavers, had introduced me at one of the Newport Folk Festivals saying, &quot;And here he is ... take him, you know him, he's yours.&quot;</t>
<h>Ronnie Gilbert formed part of The Weavers.</h>
</pair>
<pair id="605" entailment="NO" task="IE">
<t>Baldwin graduated from Butler University in 1995, and he served his alma mater as an assistant coach from 1994-99.</t>
<h>Baldwin dismissed by Butler University.</h>
</pair>
<pair id="611" entailment="NO" task="IE">
<t>Superstars scheduled to appear include Death Row, Johnny 8-Ball, Ogre, Junkyard Joe, Justin Nuff, The Joykiller, Baine, Shane Youngblood, Dave Century, Mike Savage, Los Lizmarkos, Calo, Crazy Cat, El Satanico with Pennsylvania Pete, Showtime and a special attraction with Freddy vs. Jason.</t>
<h>Mike Savage is an employee of Los Lizmarkos.</h>
</pair>
<pair id="613" entailment="YES" task="IE">
<t>Since it saw the light of day in 2004, Katamari Damacy has gone on to become one of the biggest cult hits in the history of video games.</t>
<h>Katamari Damacy was released in 2004.</h>
</pair>
<pair id="614" entailment="YES" task="IE">
<t>An internal investigation led Chief Dana Van Leuven to contact deputies at the San Bernardino Sheriff's Department's Big Bear Station.</t>
<h>Big Bear Station is subordinate to San Bernardino Sherriff's Department.</h>
</pair>
<pair id="616" entailment="YES" task="IE">
<t>Testifying before the Senate inquiry into the new anti-terrorism laws, Australian Federal Police Deputy Commissioner John Lawler defended the need for extra powers by giving examples of where the current system falls down.</t>
<h>John Lawler testified before the Senate inquiry.</h>
</pair>
<pair id="617" entailment="NO" task="IE">
<t>Competition between IBM and Oracle is certainly nothing new, and the customer does ultimately benefit.</t>
<h>IBM is a partner of Oracle.</h>
</pair>
<pair id="628" entailment="NO" task="IE">
<t>Desforges, who lived in Saguenay, about 155 miles north of Quebec City, was almost immediately given a shot of adrenaline, a standard tool for treating anaphylactic shock brought on by an allergy to peanuts.</t>
<h>Anaphylactic shock is caused by adrenaline.</h>
</pair>
<pair id="630" entailment="YES" task="IE">
<t>Four US cable companies, including industry leaders Comcast Corp and Time Warner Cable, have entered the fast-growing wireless arena through a joint venture with Sprint Nextel.</t>
<h>Four US cable companies formed a joint venture with Sprint Nextel.</h>
</pair>
<pair id="631" entailment="YES" task="IE">
<t>Greek coastguard officials say they have found a body on a boat that sent out a distress call as it carried 150 would-be immigrants to Italy. The identity of the dead man and the circumstances of his death are unclear.</t>
<h>Coastguard officials have found a dead man.</h>
</pair>
<pair id="632" entailment="NO" task="IE">
<t>On the same day last week that Mahmoud Ahmadi-Nejad, Iran's fundamentalist president, called for Israel to be &quot;wiped off the map&quot; at an anti-Zionist conference in Tehran, his first vice-president was attending a different sort of event in Moscow.</t>
<h>Mahmoud Ahmadi-Nejad attends a conference in Moscow.</h>
</pair>
<pair id="634" entailment="YES" task="IE">
<t>Some large Russian oil companies, including Lukoil, Zarubezhneft, the state-owned oil company, and Alpha Eco, the trader, were implicated by the report.</t>
<h>Lukoil and Zarubezhneft are Russian oil companies.</h>
</pair>
<pair id="636" entailment="NO" task="IE">
<t>The possibility for Yevgenia Timoshenko, daughter of the Ukrainian ex-prime minister, to be married to the English rock singer Sean Carr, in church, is still questionable.</t>
<h>Yevgenia Timoshenko is the wife of Sean Carr.</h>
</pair>
<pair id="638" entailment="YES" task="IE">
<t>La Paz department police authorities have disclosed that investigations into the murder of two young U.S. Citizens are being conducted by a specialized group (not further identified) summoned specially to clarify this crime.</t>
<h>Two young U.S. Citizens were murdered in Bolivia.</h>
</pair>
<pair id="644" entailment="NO" task="IE">
<t>Germany will pay more into the EU coffers than Britain had originally proposed - but still less than it had been prepared to pay at the last summit six months ago.</t>
<h>Germany will pay more into the EU coffers than Britain.</h>
</pair>
<pair id="646" entailment="NO" task="IE">
<t>Tokyo's High Court has rejected an appeal for compensation by 10 Chinese survivors of Japanese germ warfare experiments during World War II.</t>
<h>Tokyo's High Court approves an appeal for compensation by 10 Chinese survivors.</h>
</pair>
<pair id="647" entailment="YES" task="IE">
<t>Marshall, 54, and Warren, 68, discovered the bacterium Helicobacter pylori and uncovered its role in causing ulcers and stomach inflammation.</t>
<h>Helicobacter pylori causes ulcers.</h>
</pair>
<pair id="648" entailment="YES" task="IE">
<t>As he headed to his Camp David retreat for the weekend, relief for Mr. Bush that Karl Rove, his chief strategist, had not been indicted was tempered by the prospect of further torment from the continuing inquiry and likely trial of Lewis &quot;Scooter&quot; Libby, chief of staff to Dick Cheney, vice-president.</t>
<h>Karl Rove works as chief strategist for Mr. Bush.</h>
</pair>
<pair id="654" entailment="NO" task="IE">
<t>Owen left Real Madrid after Newcastle outbid Liverpool to clinch a 17m pounds deal, but Benitez has hinted the striker may yet make a permanent return to Anfield.</t>
<h>Owen was bought by Liverpool.</h>
</pair>
<pair id="665" entailment="NO" task="IE">
<t>Since hurricane Katrina hit, acting New Jersey Gov. Richard Codey has met with state police and other agencies to review their terrorism plans.</t>
<h>Richard Codey is attacked by Katrina.</h>
</pair>
<pair id="668" entailment="YES" task="IE">
<t>&quot;I've seen the evolution from hoodlums to families,&quot; said LeGros, 72, who has owned the drive-in with his wife, Dorothy, for 25 years.</t>
<h>LeGros is related to Dorothy.</h>
</pair>
<pair id="673" entailment="YES" task="IE">
<t>The mounting debt exasperated U.N. Secretary-General Javier Perez de Cuellar as the world body embarked on new, costly peacekeeping ventures.</t>
<h>Javier Perez de Cuellar is employed by the U.N.</h>
</pair>
<pair id="678" entailment="NO" task="IE">
<t>Defence Minister Robert Hill says a decision would need to be made by February next year, if Australian troops are to extend their stay in southern Iraq.</t>
<h>Australian troops extend their stay in southern Iraq.</h>
</pair>
<pair id="679" entailment="NO" task="IE">
<t>Only a few days ago, ARENA assassins tried to kill the president of the Mortgage Bank, Mr. Mason, for not following their orders.</t>
<h>Mason leads ARENA assassins.</h>
</pair>
<pair id="683" entailment="NO" task="IE">
<t>Sirius Corporation, the UK's leading Linux and open source consultancy, installed the new network of 28 workstations that are connected to a high-powered server, running the LTSP Linux terminal server.</t>
<h>Sirius Corporation is the developer of Linux.</h>
</pair>
<pair id="696" entailment="YES" task="IE">
<t>The sources, speaking days before Scheuer's interview appeared July 4 in the Italian daily La Repubblica, said those actions were routine in such cases, known as &quot;renditions&quot; -- transfers of subjects from one country to another.</t>
<h>La Repubblica publishes in Italy.</h>
</pair>
<pair id="708" entailment="YES" task="IE">
<t>Apple, the Apple logo, Mac, Mac OS, Macintosh, Power Mac, iTunes and iPod are trademarks of Apple.</t>
<h>ITunes is a product by Apple.</h>
</pair>
<pair id="713" entailment="YES" task="IE">
<t>The government of El Salvador strongly condemns the terrorist attacks carried out with explosives, today, against the Salvadoran Workers National Union Federation, in which several persons were wounded and others died.</t>
<h>Several persons were injured by explosives.</h>
</pair>
<pair id="718" entailment="NO" task="IE">
<t>Secretary-General Kofi Annan's detractors may wish for him to take up wedding planning and ditch the peacekeeping.</t>
<h>Secretary-General Kofi Annan takes up wedding planning.</h>
</pair>
<pair id="727" entailment="YES" task="IE">
<t>&quot;The Calm &amp; the Storm&quot; is the brainchild of Dave McCool, who got rich when Northern Telecom bought his communications start-up Aptis Communications.</t>
<h>Aptis Communications is owned by Northern Telecom.</h>
</pair>
<pair id="742" entailment="YES" task="IE">
<t>The US state of Kansas has ruled that science classes in public schools should include the teaching of intelligent design and the doubts it casts on Darwinian evolution.</t>
<h>Intelligent design casts doubts on Darwinian evolution.</h>
</pair>
<pair id="748" entailment="NO" task="IE">
<t>Singapore is one of Australia's strongest allies in Asia and Australian Prime Minister John Howard has rejected calls for trade and military boycotts over the execution, which is scheduled for Friday.</t>
<h>Australia is going to boycott Singapore.</h>
</pair>
<pair id="751" entailment="NO" task="IE">
<t>Profits at oil giant Shell have surged as the recent rise in oil prices more than offset the cost of US hurricanes.</t>
<h>Shell profits drop due to the recent rise in oil prices.</h>
</pair>
<pair id="756" entailment="YES" task="IE">
<t>For the second time, unidentified terrorists dynamited the oil pipeline between Huila department and Barrancabermeja.</t>
<h>Terrorists attacked an oil pipeline.</h>
</pair>
<pair id="758" entailment="YES" task="IE">
<t>The chaotic situation unleashed in Bogota last night with the assassination of justice Carlos Valencia began on July 28th in Medellin, when motorized paid assassins murdered third public order judge Maria Elena Diaz.</t>
<h>Assassins murdered Maria Elena Diaz.</h>
</pair>
<pair id="760" entailment="YES" task="IE">
<t>General Miguel Maza Marquez, chief of the Colombian administrative department of security (DAS), today confirmed foreign participation in the assassination of Luis Carlos Galan, senator and liberal party presidential candidate, on the 18th of August in Bogota.</t>
<h>Luis Carlos Galan was murdered in Bogota.</h>
</pair>
<pair id="772" entailment="NO" task="IE">
<t>Opposition Leader Peter Debnam released a reference the Premier wrote in 1999 as a junior minister for Mamadou Ndaw in his bid to be granted residency.</t>
<h>Peter Debnam was elected Premier.</h>
</pair>
<pair id="776" entailment="YES" task="IE">
<t>Bombing suspect Muktar Said-Ibrahim got on the No. 26 bus at 12:53 last Thursday in the bank area of downtown London, carrying a grey and black backpack. He sat toward the back of the bus with the pack next to him and tried to set off a bomb near Hackney Street.</t>
<h>Muktar Said-Ibrahim used the No. 26 bus.</h>
</pair>
<pair id="777" entailment="YES" task="IE">
<t>&quot;They have decided to invest that in the U.S. rather than overseas,&quot; said Richard Withagen, an analyst at Delta Lloyd Securities in Amsterdam who recommends investors sell their Danone shares.</t>
<h>Richard Withagen is employed by Delta Lloyd Securities.</h>
</pair>
<pair id="778" entailment="YES" task="IE">
<t>The defense has portrayed the Lorenzo brothers (both charged with money laundering) as legitimate businessmen who made it big adopting a gangster persona and starting Murder Inc. with Def Jam, a subsidiary of Universal Music.</t>
<h>The Lorenzo brothers are founders of Murder Inc.</h>
</pair>
<pair id="780" entailment="NO" task="IE">
<t>Five Iraqi policemen have been killed and at least three others wounded in an insurgent attack on a checkpoint, police say.</t>
<h>Five Iraqi policemen have attacked a checkpoint.</h>
</pair>
<pair id="783" entailment="NO" task="IE">
<t>The reconsecration tomorrow in Dresden of the Frauenkirche will be a very special moment for Hans and Erna Keller.</t>
<h>Hans and Erna Keller live in Dresden.</h>
</pair>
<pair id="798" entailment="NO" task="IE">
<t>Arensberg and a group of nine other professors directed by Ofer Bar-Yosef of Harvard University and Bernard Vandermeersch of the University of Bordeaux in France have studied the findings at Kebara for the past six years.</t>
<h>Arensberg lectures at the University of Bordeaux in France.</h>
</pair>
<pair id="5" entailment="YES" task="IR">
<t>Scientists have discovered that drinking tea protects against heart disease by improving the function of the artery walls.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="11" entailment="YES" task="IR">
<t>Most notably, the Women's Health Initiative recently found that postmenopausal women taking estrogen with progestin have an increased risk of breast cancer as well as heart attack, stroke, and blood clots.</t>
<h>Estrogen is used by postmenopausal women.</h>
</pair>
<pair id="12" entailment="YES" task="IR">
<t>Although panic disorders and agoraphobia are widespread in the general population, almost half of those afflicted with these problems do not receive treatment for them.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="24" entailment="NO" task="IR">
<t>Restricted items are those items that are not acceptable for purchase using government appropriated funds. Some examples of items that the General Accounting Office (GAO) considers &quot;restricted&quot; include: food, live entertainment, and personal gifts including plaques.</t>
<h>A government purchases food.</h>
</pair>
<pair id="31" entailment="NO" task="IR">
<t>Folk art embodies different parts of the nation's indigenous culture, minority languages, and philosophy.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="39" entailment="YES" task="IR">
<t>Since August 1999 an increase of the seismic activity has marked the beginning of a seismic sequence which lasted until November 1999, even if smaller earthquakes were recorded until January 2000.</t>
<h>There was an increase in seismic activity.</h>
</pair>
<pair id="40" entailment="NO" task="IR">
<t>During the report period, there were no significant changes in seismicity or ground deformation.</t>
<h>There was an increase in seismic activity</h>
</pair>
<pair id="48" entailment="YES" task="IR">
<t>Hundreds of divers and treasure hunters, including the Duke of Argyll, have risked their lives in the dangerous waters of the Isle of Mull trying to discover the reputed 30,000,000 pounds in Gold carried by this vessel--the target of the most enduring treasure hunt in British history.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="49" entailment="NO" task="IR">
<t>&quot;This industrial spills problem has persisted for years and it is about time that government took decisive action,&quot; says Paul Muldoon, Executive Director of the Canadian Environmental Law Association.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="55" entailment="YES" task="IR">
<t>Canadian Nation Defense has been using virtual reality to train pilots and ground soldiers.</t>
<h>Soldiers have been trained using virtual reality.</h>
</pair>
<pair id="57" entailment="NO" task="IR">
<t>A shark encounter with a human typically consists of a shark leisurely circling and/or slowly swimming past the subject without any aggressive behavior being exhibited.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="59" entailment="NO" task="IR">
<t>Although many herbs have been grown for centuries for medicinal use, do not look to herbal teas to remedy illness or disease.</t>
<h>Tea protects from illness.</h>
</pair>
<pair id="61" entailment="YES" task="IR">
<t>Tea also contains anti-oxidants that help to reduce the chances of heart disease and cancer.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="67" entailment="YES" task="IR">
<t>Agoraphobia means fear of open spaces and is one of the most common phobias.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="68" entailment="YES" task="IR">
<t>Japan's economy is definitely not booming but there is a sign of recovery as the export is increasing. However, the decrease of motor vehicle export to North America shows caution.</t>
<h>Cars exported by Japan decreased.</h>
</pair>
<pair id="76" entailment="YES" task="IR">
<t>A great earthquake occurred at 19:50:08 (UTC) on Thursday, September 25, 2003. The magnitude 8.0 event has been located in the Hokkaido, Japan region.</t>
<h>An earthquake occurred in Hokkaido, Japan.</h>
</pair>
<pair id="90" entailment="NO" task="IR">
<t>The rusted pipelines have ruptured, spilling 2.5 million barrels of oil over the land and waterways of the Niger Delta.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="92" entailment="NO" task="IR">
<t>China and Japan battle over the proposed route of a Russian oil pipeline from Siberia that will determine which nation functions and which does not.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="95" entailment="NO" task="IR">
<t>An explosion at a historic synagogue in Tunisia left 21 dead, including 14 German tourists.</t>
<h>A European synagogue was the target of an act of terrorism.</h>
</pair>
<pair id="100" entailment="NO" task="IR">
<t>Government subsidies for energy and raw materials held prices at artificially low levels, doing away with incentives to conserve natural resources.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="103" entailment="YES" task="IR">
<t>Everest summiter David Hiddleston has passed away in an avalanche of Mt. Tasman.</t>
<h>A person died in an avalanche.</h>
</pair>
<pair id="108" entailment="YES" task="IR">
<t>As such, the 1964 Texaco-Gulf Concession Agreement with the government of Ecuador established requirements for the protection of workers and the environment.</t>
<h>A government took measures to protect the environment.</h>
</pair>
<pair id="115" entailment="YES" task="IR">
<t>Bobby Sands, the OC for his wing, was the first to refuse food in the second hunger strike, and he became the first one to die.</t>
<h>A hunger strike was attempted.</h>
</pair>
<pair id="123" entailment="NO" task="IR">
<t>In the US anxiety disorders are relatively widespread, affecting 15-17% of the adult population in any given year.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="132" entailment="YES" task="IR">
<t>An avalanche has struck a popular skiing resort in Austria, killing at least 11 people.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="141" entailment="NO" task="IR">
<t>The most effective way to reduce pollution is to have the government sell its properties to private companies who will safeguard their future value.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="143" entailment="YES" task="IR">
<t>On September 10, 700 tonnes of oil spilled into the Vatyaun and Pim rivers in Russia's Western Siberia due to a local pipeline rupture.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="144" entailment="NO" task="IR">
<t>It is fairly clear that Microsoft is the dominant firm in the market for computer operating systems.</t>
<h>Microsoft holds a monopoly power on computer systems.</h>
</pair>
<pair id="147" entailment="NO" task="IR">
<t>The Explorer has compiled a list of 15 avalanches that have occurred since 1975. All but two were triggered by humans: 10 by ice climbers or snowshoers and three by skiers.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="151" entailment="NO" task="IR">
<t>According to Greenpeace France, the French government blocked debates for the past three years on creation of an Agency of Maritime Control.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="153" entailment="YES" task="IR">
<t>Former dissident John Bok, who has been on a hunger strike since Monday, says he wants to increase pressure on Stanislav Gross to resign as prime minister.</t>
<h>A hunger strike was attempted.</h>
</pair>
<pair id="156" entailment="YES" task="IR">
<t>In the Italian Alps, four climbers died in an avalanche in the Argentera valley on Sunday afternoon.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="161" entailment="NO" task="IR">
<t>The al-Salam 95 had been waiting to enter the port, following its journey from Jeddah, when the two ships collided.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="162" entailment="NO" task="IR">
<t>Thanks to this network, an increase in the gas and smoke emanating from Soufriere and the appearance of a significant acid phase have been observed since early 1998.</t>
<h>There was an increase in volcanic and seismic activity.</h>
</pair>
<pair id="168" entailment="YES" task="IR">
<t>Latvia reestablished its independence in 1991 following the breakup of the Soviet Union. Although the last Russian troops left in 1994, the status of the Russian minority (some 30% of the population) remains of concern to Moscow.</t>
<h>Russian troops withdrew from Latvia.</h>
</pair>
<pair id="178" entailment="NO" task="IR">
<t>Startled East Coast residents from North Carolina to Maryland were shaken Tuesday by an earthquake that registered a preliminary magnitude of 4.5.</t>
<h>An earthquake occurred on the east coast of Hokkaido.</h>
</pair>
<pair id="182" entailment="YES" task="IR">
<t>In addition, the Nigerian government has now committed to ending the process of gas flaring from oil production by 2008. The continued process of gas flaring has not only meant that a potential energy source -- and source of revenue -- has gone up in smoke, but it is also a major contributor to air pollution and acid rain.</t>
<h>A government took measures to reduce pollution.</h>
</pair>
<pair id="187" entailment="YES" task="IR">
<t>Antipsychotics drugs are mainly used for the control of severe psychotic states such as schizophrenia and mania.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="190" entailment="NO" task="IR">
<t>Weak fumarolic activity was observed, and no volcanic activity was visible on satellite imagery during the report week.</t>
<h>There was an increase in volcanic activity</h>
</pair>
<pair id="197" entailment="YES" task="IR">
<t>A collision Thursday morning between a Chinese ship and a South Korean vessel off the North China coast near Lushun has claimed one life, officials said Thursday.</t>
<h>A person was killed in a collision between ships.</h>
</pair>
<pair id="200" entailment="YES" task="IR">
<t>Microsoft maintains their very successful operating system monopoly through the use of proprietary specifications as well as aggressive marketing.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="204" entailment="YES" task="IR">
<t>Miller has redefined alpine skiing with his aggressive style, the likes of which hasn't been seen since Alberto Tomba first began to dominate slalom and giant slalom in the late eighties and throughout the early nineties, on route to 50 World Cup wins in those two disciplines.</t>
<h>Alberto Tomba won a ski race.</h>
</pair>
<pair id="212" entailment="YES" task="IR">
<t>Virtual reality has many applications. Today the military uses this technology in simulations. Soldiers are trained to fly airplanes, drive tanks and fight wars without having to physically be in danger.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="214" entailment="YES" task="IR">
<t>Due to Beijing's long history as an agrarian society, a rich and vibrant cultural heritage has been preserved. One part of this culture is the indigenous folk art and traditional handicrafts.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="225" entailment="NO" task="IR">
<t>On July 12, 1993, a magnitude 7.8 earthquake occurred off the west coast of Hokkaido and the small offshore island of Okushiri in the Sea of Japan.</t>
<h>An earthquake occurred on the east coast of Hokkaido in 1994.</h>
</pair>
<pair id="227" entailment="NO" task="IR">
<t>Latvia grudgingly agreed to let Russia keep the Skrunda radar; the Russians switched it off in 1998, then had 18 months to dismantle it.</t>
<h>Russian troops withdrew from Latvia.</h>
</pair>
<pair id="228" entailment="YES" task="IR">
<t>On December 6, as a result of a collision between two ships in Halifax harbour, a cargo of ammunition exploded and 1,630 people lost their lives in the ensuing holocaust, thousands more being injured.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="233" entailment="NO" task="IR">
<t>The goal of preserving indigenous culture can hardly be achieved by a handful of researchers and curators at museums of ethnology and folk culture.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="234" entailment="YES" task="IR">
<t>Schizophrenia is a severe psychiatric illness that affects 1% of people worldwide. Drugs used to combat the condition are less than satisfactory: developed through trial and error, many patients react badly to them and there is a growing body of evidence that they have a range of side-effects, including diabetes.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="239" entailment="NO" task="IR">
<t>The switch is part of a trend which Deloitte Research reckons will result in 2m of the 13m jobs in financial services in developed economies moving to India by 2008.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="242" entailment="NO" task="IR">
<t>This model allows for different levels of training to be offered to the various skill levels of soldiers that will be operating and maintaining a particular system.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="243" entailment="NO" task="IR">
<t>Generally the coffee or tea drinker feels worse in just a few short minutes after finishing the drink.</t>
<h>Tea protects from illness.</h>
</pair>
<pair id="244" entailment="YES" task="IR">
<t>An 11-year-old Sanford boy was bitten on the foot by a shark.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="249" entailment="NO" task="IR">
<t>In the early 20th century, agoraphobia, or the fear of public spaces, saw a transformation in its demographic composition. The disease's early history can be characterized as a predominantly male disorder where the majority of patients diagnosed with the disease were white, middle-class men.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="257" entailment="YES" task="IR">
<t>The most common form of estrogen given to postmenopausal women is conjugated estrogen, which is made from the urine of pregnant mares, and the most popular brand of conjugated estrogen is Premarin.</t>
<h>Estrogen is used by postmenopausal women.</h>
</pair>
<pair id="260" entailment="NO" task="IR">
<t>These folk art traditions have been preserved for hundreds of years.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="263" entailment="NO" task="IR">
<t>If this can be confirmed, it may be possible to develop substances that could combat schizophrenia by neutralizing the schizophrenia antibodies.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="264" entailment="NO" task="IR">
<t>That department, a co-manager of shipwrecks with the other two, has also attempted to address its shipwreck responsibilities since the early '70s.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="266" entailment="YES" task="IR">
<t>Green tea consumption is associated with decreased risk of breast, pancreatic, colon, oesophageal, and lung cancers in humans.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="274" entailment="YES" task="IR">
<t>On August 15, IDFA submitted its comments regarding the U.S. Department of Agriculture's (USDA) latest draft of specifications (known as &quot;Dairy 6&quot;) for government purchases of salted butter, cheddar cheese (blocks), American-style cheese (barrels) and nonfat dry milk.</t>
<h>A government purchases food.</h>
</pair>
<pair id="276" entailment="NO" task="IR">
<t>The flagship &quot;Atocha&quot; and eight other ships loaded with treasures went down, together with the crews of 550.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="284" entailment="NO" task="IR">
<t>The United States has threatened to end U.N. peacekeeping in Bosnia unless American personnel are given immunity from prosecution by the new international war-crimes tribunal.</t>
<h>U.N. peacekeeping forces withdrew from Bosnia.</h>
</pair>
<pair id="288" entailment="YES" task="IR">
<t>Each year the federal government purchases a large volume of food and commodities for its domestic, international, and military programs.</t>
<h>A government purchases food.</h>
</pair>
<pair id="295" entailment="YES" task="IR">
<t>If destruction of the rainforest continues, global warming will continue to take place.</t>
<h>Destruction of the rainforest affects the world's weather.</h>
</pair>
<pair id="308" entailment="YES" task="IR">
<t>Aki Kaurismaki was born in Orimattila, Finland, on 4th April, 1957. After studying film, he wrote, produced and directed Saimaailmio (1981) in Finland.</t>
<h>Aki Kaurismaki directed a film.</h>
</pair>
<pair id="312" entailment="YES" task="IR">
<t>Specifically, the October 4, 1994 earthquake (as the October 12, 1963 earthquake) ocurred at the Pacific side boundary of the Kuril arc (the South Kuril Islands) of the Okhotsk plate.</t>
<h>An earthquake occurred in 1994.</h>
</pair>
<pair id="317" entailment="NO" task="IR">
<t>While they did not find any association between cancer rates and consumption of caffeinated coffee or tea, people who regularly drank two or more cups per day of decaffeinated coffee had about half the incidence of rectal cancer as those who never drank decaf.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="322" entailment="NO" task="IR">
<t>Even today, within the deepest recesses of our mind, lies a primordial fear that will not allow us to enter the sea without thinking about the possibility of being attacked by a shark.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="324" entailment="YES" task="IR">
<t>The Government's new policies give more weight to reducing the adverse impact of trunk roads on the environment, including reducing greenhouse gas emissions and pollutants from trunk road traffic.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="325" entailment="NO" task="IR">
<t>The head of the US Democratic Party has lambasted Mankiw, and suggested that he be outsourced to India.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="330" entailment="NO" task="IR">
<t>At the recent 13th Annual Medicine Meets Virtual Reality Conference in Long Beach, Calif., researchers discussed the development of new technologies using virtual reality to treat soldiers returning from Iraq with posttraumatic stress disorder and to provide those being deployed with stress inoculation training.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="333" entailment="YES" task="IR">
<t>Since December 10th, six people have lost their lives in avalanches.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="334" entailment="NO" task="IR">
<t>The nightmare of human disaster in Rwanda in 1994, after UN Peacekeeping Forces withdrew, shocked us into questioning the whole concept of peacekeeping.</t>
<h>UN peacekeeping forces withdrew from Bosnia.</h>
</pair>
<pair id="339" entailment="YES" task="IR">
<t>When an earthquake rumbled off the coast of Hokkaido in Japan in July of 1993, the resulting tsunami hit just three to five minutes later, killing 202 people who were trying to flee for higher ground.</t>
<h>An earthquake occurred on the coast of Hokkaido, Japan.</h>
</pair>
<pair id="340" entailment="YES" task="IR">
<t>Microsoft is, undeniably, a company with monopoly power.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="341" entailment="NO" task="IR">
<t>Antiemetic drugs are drugs used to combat nausea and vomiting.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="349" entailment="NO" task="IR">
<t>A head-on collision between a Dhaka bound bus and a motorcycle left three people dead at Gangabardi area on the Faridpur-Khulna Highway on September 26.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="350" entailment="YES" task="IR">
<t>The earthquake was felt throughout northern Japan, including Hokkaido's largest city, Sapporo, and Kushiro, on the island's eastern shore, but no reports of serious damage have been received.</t>
<h>An earthquake occurred in Hokkaido.</h>
</pair>
<pair id="359" entailment="NO" task="IR">
<t>This stimulates the interest of Russian oil companies to the construction of an oil pipeline from Western Siberia to the Pacific Ocean.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="360" entailment="NO" task="IR">
<t>The government thereby perpetuates our continued dependence on fuels that are environmentally and economically unsustainable.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="362" entailment="NO" task="IR">
<t>A study of more than 90,000 Japanese found that people who drank coffee daily or nearly every day had half the liver cancer risk of those who never drank coffee. The protective effect occurred in people who drank one to two cups a day and increased at three to four cups.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="364" entailment="YES" task="IR">
<t>The recent collision between a Super Ferry and a smaller ship that killed at least 38 people has once again put the spotlight on the Philippine Coast Guard.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="376" entailment="YES" task="IR">
<t>Drinking four or five cups of green tea a day can help protect against cancer and heart disease, aid in weight loss, ease arthritis and chronic pain and even help prevent Alzheimer's disease.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="381" entailment="YES" task="IR">
<t>Of the over 400 different species of sharks found in the world's oceans, only about 30 have been reported to ever attack a human.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="382" entailment="NO" task="IR">
<t>Mansfield attempted to list every vessel that ever sailed the Lakes before 1899, as well as every shipwreck.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="385" entailment="NO" task="IR">
<t>When it was revealed that under her government, irregular special forces, possibly including the Hezbollah, were illegally financed to fight the PKK, Ciller reacted by saying she had done no wrong and would do the same again.</t>
<h>A French political party was illegally financed.</h>
</pair>
<pair id="386" entailment="YES" task="IR">
<t>In a stunning setback for Bill Gates' software empire, the judge in the Microsoft antitrust trial ruled yesterday that the software giant is a monopoly that wielded its power to stifle competition.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="392" entailment="NO" task="IR">
<t>Japan and Russia reportedly have agreed to study the possibility of constructing an oil pipeline connecting Angarsk in eastern Siberia to Russia's Pacific Coast port of Nakhodka.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="394" entailment="NO" task="IR">
<t>Zotov said that Russia would agree to the complete withdrawal of its troops from Latvia by August 31, 1994 if Latvia allowed Russia to use the Skrunda radar for the next four years and dismantle it within the following 18 months.</t>
<h>Russian troops withdrew from Latvia.</h>
</pair>
<pair id="395" entailment="YES" task="IR">
<t>To protect Tibet's ecological environment, the government exercises a &quot;felling by quota&quot; policy, and strictly controls the scale of tree-felling in forests.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="401" entailment="NO" task="IR">
<t>The CFAP purchases food stamp coupons from the federal government and distributes them to eligible recipients.</t>
<h>A government purchases food.</h>
</pair>
<pair id="402" entailment="NO" task="IR">
<t>One of the main treatments used to combat the symptoms of mental illness is medication in various forms.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="413" entailment="NO" task="IR">
<t>The ROE printed here were issued by General Jean Cot, then commander of U.N. forces, and were intended to establish the conditions under which the forces could use their weapons as they carry out the U.N. peacekeeping mission in Bosnia.</t>
<h>U.N. peacekeeping forces withdrew from Bosnia.</h>
</pair>
<pair id="416" entailment="YES" task="IR">
<t>When replacing a single tooth, an implant has an advantage over fixed bridgework in that healthy teeth adjacent to the missing tooth do not have to be prepped (drilled down).</t>
<h>Tooth implants have advantages.</h>
</pair>
<pair id="417" entailment="YES" task="IR">
<t>Did the media pounce upon the religion of Jurgen Schneider, the developer who went bankrupt and fled Germany owing billions of DMs to Deutsche Bank and others, as the cause of his downfall?</t>
<h>Jurgen Schneider went bankrupt.</h>
</pair>
<pair id="420" entailment="NO" task="IR">
<t>Italy's Alberto Tomba pulled out of the 2nd race.</t>
<h>Alberto Tomba won a ski race.</h>
</pair>
<pair id="421" entailment="NO" task="IR">
<t>Exports of cars, which used to be the main product, had by then decreased to 250 million euro.</t>
<h>Cars exported by Japan decreased.</h>
</pair>
<pair id="422" entailment="NO" task="IR">
<t>According to the &quot;Current Production Statistics Survey&quot; of METI, the index of industrial production of Japan in 2002 decreased 1.4% from the previous year to 91.9.</t>
<h>Cars exported by Japan decreased.</h>
</pair>
<pair id="425" entailment="YES" task="IR">
<t>An earthquake has hit the east coast of Hokkaido, Japan, with a magnitude of 7.0 Mw.</t>
<h>An earthquake occurred on the east coast of Hokkaido.</h>
</pair>
<pair id="427" entailment="NO" task="IR">
<t>The Longuet and Leotard Affairs (1996) concern both personal privileges for, and illegal financing of, the Republican Party leaders.</t>
<h>A French political party was illegally financed.</h>
</pair>
<pair id="429" entailment="NO" task="IR">
<t>To prevent avalanche accidents and help people make good decisions in avalanche terrain, the Canadian Avalanche Centre (CAC), avalanche professionals and many volunteers in over 30 Canadian communities, share their expertise to help people keep safe in the mountains during Avalanche Awareness Days presented by Canadian Pacific Railway.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="433" entailment="NO" task="IR">
<t>With agoraphobia there is widespread avoidance and restriction of activities and places.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="437" entailment="YES" task="IR">
<t>However, while admitting these positive factors, it is also true that the British historians distorted Indian history on some most essential points.</t>
<h>Indian history was rewritten.</h>
</pair>
<pair id="451" entailment="YES" task="IR">
<t>Virtual reality is used to train surgeons, pilots, astronauts, police officers, first-responders, and soldiers.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="453" entailment="YES" task="IR">
<t>Since they are permanently, surgically anchored in the jawbone, implants offer impressive advantages over other tooth replacement options.</t>
<h>Tooth implants have advantages.</h>
</pair>
<pair id="457" entailment="NO" task="IR">
<t>The fact that so many children travel a long distance to school had also resulted in a sharp increase in agoraphobia, a fear of open spaces.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="458" entailment="YES" task="IR">
<t>Volcanic earthquakes that normally occurred less than five times per day, occurred 81 times on the 15th of November.</t>
<h>There was an increase in volcanic activity.</h>
</pair>
<pair id="460" entailment="NO" task="IR">
<t>Some environmentalists also argue that Genetic Modification foods will not alleviate hunger at all.</t>
<h>Genetic Modification technology provides a solution to hunger.</h>
</pair>
<pair id="465" entailment="NO" task="IR">
<t>The collision had taken place in a spot on Andrea Doria that had much passenger accommodation. About fifty people were killed in the collision.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="467" entailment="NO" task="IR">
<t>On the other hand, export of passenger cars itself will fall mainly because of slowing in the US economy and increased local production by Japanese companies notably in Europe.</t>
<h>Cars exported by Japan decreased.</h>
</pair>
<pair id="489" entailment="NO" task="IR">
<t>Typically, hardware components located in a shelter are best trained using a virtual environment training system whereas conceptual information is best delivered using more traditional two dimensional training techniques.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="492" entailment="YES" task="IR">
<t>For the first time, Congress took measures to reduce airborne toxins, acid rain and the depletion of the ozone layer.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="493" entailment="NO" task="IR">
<t>At least 50 animals died in a late December avalanche.</t>
<h>Humans died in an avalanche.</h>
</pair>
<pair id="499" entailment="NO" task="IR">
<t>Twenty-five-year-old Abdullah Yahia and three other members of the GIA brandished their AK-47 automatic weapons and demanded cooperation from the passengers and flight crew.</t>
<h>The GIA hijacked an Air France Airbus.</h>
</pair>
<pair id="504" entailment="YES" task="IR">
<t>Never before had ski racing, a sport dominated by monosyllabic mountain men, seen the likes of Alberto Tomba, the flamboyant Bolognese flatlander who at 21 captured two gold medals at the Calgary Olympics.</t>
<h>Alberto Tomba won a ski race.</h>
</pair>
<pair id="510" entailment="NO" task="IR">
<t>Exports to Japan decreased by 24 per cent while imports from Japan increased by 4 per cent.</t>
<h>Cars exported by Japan decreased.</h>
</pair>
<pair id="517" entailment="YES" task="IR">
<t>The GIA has, however, proven remarkably successful in carrying out high-visibility attacks. Most notable of these was the December 24, 1995 hijacking of an Air France Airbus 300 while is was on the tarmac at the Algiers airport.</t>
<h>The GIA hijacked an Air France Airbus.</h>
</pair>
<pair id="521" entailment="NO" task="IR">
<t>A government decision to allow the UK industry to dramatically increase its emissions of CO2, the main greenhouse gas, spells disaster for both business and the environment.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="523" entailment="YES" task="IR">
<t>Agoraphobia is a prevalent disorder afflicting approximately 1 person in 20 in the general population.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="528" entailment="YES" task="IR">
<t>The rival American group is also involved in salvaging operations on the wreck of the USS Charleston an American warship, which sank in 1899.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="530" entailment="NO" task="IR">
<t>The government took a stand to protect economic interests that it perceived to be in conflict with environmental interests.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="531" entailment="NO" task="IR">
<t>The European Union (EU) remained a key partner in the war on terrorism and has moved to strengthen Community legal and administrative capacity, and that of EU member states, to combat terrorism.</t>
<h>A European synagogue was the target of an act of terrorism or vandalism.</h>
</pair>
<pair id="542" entailment="YES" task="IR">
<t>Every year, roughly a hundred people die in avalanche accidents in the European Alps and many more are injured or badly frightened.</t>
<h>Humans die in avalanches.</h>
</pair>
<pair id="546" entailment="YES" task="IR">
<t>The main finding of our study was that postmenopausal women who used estrogen replacement therapy for 10 or more years were at significantly higher risk of developing ovarian cancer than women who never used hormone replacement therapy.</t>
<h>Estrogen was used by postmenopausal women</h>
</pair>
<pair id="553" entailment="YES" task="IR">
<t>That inevitably led the central government to enact the Basic Law for Pollution Control in 1967, along with several other pollution-control laws.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="554" entailment="NO" task="IR">
<t>But the government has rarely stopped companies from dumping toxic wastes in its lakes and streams, and clear-cutting or strip-mining its lands.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="556" entailment="NO" task="IR">
<t>Tampa-based Odyssey Marine Exploration, which was poised this spring to start archaeological and treasure recovery work on what it believes to be the more than 300-year-old shipwreck, has put the project on hold after last-minute objections from Andalusia.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="558" entailment="NO" task="IR">
<t>Aki Kaurismaki's 'Juha', from Finland, screens at the San Francisco International Film Festival.</t>
<h>Aki Kaurismaki directed a film.</h>
</pair>
<pair id="559" entailment="YES" task="IR">
<t>Explosions hit the London-based HSBC bank and the British consulate. The blasts came days after the city was hit by two synagogue bombings.</t>
<h>A European synagogue was the target of an act of terrorism.</h>
</pair>
<pair id="562" entailment="YES" task="IR">
<t>Chirac himself has been undermined by a continuing scandal over the organized bribery that financed all of France's important political parties.</t>
<h>A French political party was illegally financed.</h>
</pair>
<pair id="565" entailment="NO" task="IR">
<t>The shrinking cost of using virtual reality for training is another boon.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="566" entailment="NO" task="IR">
<t>Because Microsoft's near-monopoly status itself magnifies security risk, it is essential that society become less dependent on a single operating system from a single vendor if our critical infrastructure is not to be disrupted in a single blow.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="573" entailment="NO" task="IR">
<t>Then, as society grew more complex and so the services available, societies outsourced or bought services from neighboring societies and finally as communication grew, from far off societies.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="575" entailment="NO" task="IR">
<t>Microsoft denies that it holds a monopoly.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="577" entailment="NO" task="IR">
<t>Simply put, our indigenous cultures and arts are vanishing fast and the cultural diversity here is greatly threatened.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="592" entailment="YES" task="IR">
<t>The military has used Virtual Reality to train soldiers since the late seventies.</t>
<h>Soldiers have been trained using virtual reality.</h>
</pair>
<pair id="594" entailment="YES" task="IR">
<t>In 1994 RMS Titanic, Inc. was awarded ownership and salvaging rights of the wreck, even though RMS Titanic Inc. and other salvaging expeditions have been criticized for taking items from the wreck.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="602" entailment="YES" task="IR">
<t>The system of government purchases of food under the U.N. Oil-for-Food Program was alleged to have many abuses.</t>
<h>A government purchases food.</h>
</pair>
<pair id="603" entailment="YES" task="IR">
<t>In California, one hundred twenty Central Americans, due to be deported, began a hunger strike when their deportation was delayed.</t>
<h>A hunger strike was attempted.</h>
</pair>
<pair id="607" entailment="YES" task="IR">
<t>These neuroleptics or anti-psychotic drugs are highly effective in dealing with the positive symptoms of schizophrenia.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="612" entailment="YES" task="IR">
<t>Genetic Engineering will end world hunger.</t>
<h>Genetic technology provides a solution to hunger.</h>
</pair>
<pair id="618" entailment="YES" task="IR">
<t>With the exception of several hundred military specialists at Skrunda, all active-duty Russian troops were withdrawn from Latvia by August 31, 1994.</t>
<h>Russian troops withdrew from Latvia.</h>
</pair>
<pair id="619" entailment="YES" task="IR">
<t>A rupture was discovered in the 5.9-inch diameter Musyurshor-Sandivay oil pipeline in the Yamal-Nenets autonomous area in eastern Siberia only two months after it happened.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="620" entailment="NO" task="IR">
<t>In British service centres 80% of the workforce is female and many are part-time, but in India it is split 50:50 male and female.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="622" entailment="NO" task="IR">
<t>Yet there is no evidence that he ever attempted to salvage the Captain Lawrence in the years after the wreck.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="623" entailment="YES" task="IR">
<t>Mithila region in southern Nepal is the treasure house of folk culture as shown in its original language and literature as well as indigenous folk art drawn which is passed down from mother to daughter.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="626" entailment="YES" task="IR">
<t>An earthquake has hit the east coast of Hokkaido, Japan, with a magnitude of 7.0 Mw.</t>
<h>An earthquake occurred on the east coast of Hokkaido, Japan.</h>
</pair>
<pair id="635" entailment="YES" task="IR">
<t>White collar jobs ranging from call centers to software engineers to medical technicians are being &quot;outsourced&quot; to India resulting in comments from the White House and the presidential candidates in the USA.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="637" entailment="NO" task="IR">
<t>The biodiversity of the rainforest is affected.</t>
<h>Destruction of the rainforest affected the world's weather.</h>
</pair>
<pair id="640" entailment="NO" task="IR">
<t>The average wage gap between men and women varies from 10 to 30% while women in the informal sector earn on average 25% less than men with equal age and education levels.</t>
<h>The gap in political power between the sexes is very wide.</h>
</pair>
<pair id="641" entailment="YES" task="IR">
<t>Numerous studies have demonstrated significantly lower risks of fatal and nonfatal CHD among postmenopausal women taking estrogen.</t>
<h>Estrogen is used by postmenopausal women.</h>
</pair>
<pair id="643" entailment="YES" task="IR">
<t>The attack occurred the day after four Algerian GIA members who had hijacked an Air France Airbus were killed by French security forces at the Marseille airport.</t>
<h>The GIA hijacked an Air France Airbus.</h>
</pair>
<pair id="650" entailment="NO" task="IR">
<t>If anyone tells you that Genetic Modification is going to feed the world, tell them that it is not. To feed the world takes political and financial will - it's not about production and distribution.</t>
<h>Genetic Modification technology provides a solution to world hunger.</h>
</pair>
<pair id="653" entailment="NO" task="IR">
<t>Until the 1970s, there was also an important gap between the electoral participation of women and men in France.</t>
<h>The gap in political power between the sexes is very wide.</h>
</pair>
<pair id="660" entailment="YES" task="IR">
<t>A great tragedy occurred on December 6, 1917 as an explosion caused by a collision between two ships claimed over a thousand lives including nine Hailifax firefighters.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="666" entailment="NO" task="IR">
<t>Here's why I say Microsoft holds no monopoly: monopolies imply exclusivity. More than 80 percent of the world's computers run Microsoft operating systems, mostly Windows 3.x and DOS. But these two operating systems are uniquely interchangeable with competitive offerings.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="667" entailment="YES" task="IR">
<t>TRW began moving IT development work offshore to India four years ago, mostly through attrition and shifting contract work overseas.</t>
<h>Jobs were outsourced to India.</h>
</pair>
<pair id="669" entailment="NO" task="IR">
<t>These depletions, which take place over a 50-kilometer squared area, are caused by weather patterns in the upper troposphere.</t>
<h>Depletion of the rainforest affected the world's weather.</h>
</pair>
<pair id="670" entailment="YES" task="IR">
<t>In the 17th century, slave divers were sent by the Spanish to recover precious cargo from their sunken ships.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="677" entailment="NO" task="IR">
<t>A hunger strike is a method of non-violent resistance in which participants fast as an act of political protest or to achieve a goal such as a policy change.</t>
<h>A hunger strike was attempted.</h>
</pair>
<pair id="685" entailment="YES" task="IR">
<t>Microsoft's strengthening monopoly raises concern in both the United States and Europe regarding the future of digital communications.</t>
<h>Microsoft holds a monopoly.</h>
</pair>
<pair id="688" entailment="YES" task="IR">
<t>When in 1967 a General Land Office qv field representative officially reported the discovery of a sunken Spanish ship off Padre Island near Port Mansfield, recovery attempts for artifacts from the ship were already in full operation by a private out-of-state salvaging firm; the company, however, did not have a permit to operate within the state.</t>
<h>Shipwreck salvaging was attempted.</h>
</pair>
<pair id="689" entailment="YES" task="IR">
<t>Two days later, a 28-year-old man died in a shark attack in Avon, North Carolina.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="690" entailment="NO" task="IR">
<t>Ninety eight people were wounded, two of them seriously. Most of them were wounded in the panic that ensued, Egyptian Health Minister Dr. Mohammed Taj al-Din told Egyptian television.</t>
<h>People were killed in a collision between ships.</h>
</pair>
<pair id="692" entailment="YES" task="IR">
<t>Drugs used to treat schizophrenia are called neuroleptics.</t>
<h>Drugs are used to combat schizophrenia.</h>
</pair>
<pair id="694" entailment="NO" task="IR">
<t>In this way, many of the craft traditions are implicated as curiosities of indigenous energy that must be preserved as signs of national identity or as a resource that can be exploited for economic progress.</t>
<h>Indigenous folk art is preserved.</h>
</pair>
<pair id="702" entailment="NO" task="IR">
<t>Islam has joined a battle for the hearts and minds of Mexico's volatile Tzotzil Indians in Chiapas state, home of Zapatista rebels and a hotbed of sectarian strife between Christians.</t>
<h>Indians in Chiapas uprise.</h>
</pair>
<pair id="703" entailment="YES" task="IR">
<t>During June 2000, VSI reported an increase in seismicity, especially deep volcanic earthquakes.</t>
<h>There was an increase in seismic activity.</h>
</pair>
<pair id="704" entailment="YES" task="IR">
<t>One of the more inventive directors on the world movie scenes, Aki Kaurismaki has made his most sheerly appealing film to date in the award-winning &quot;The Man Without a Past.&quot;</t>
<h>Aki Kaurismaki directed a film.</h>
</pair>
<pair id="706" entailment="NO" task="IR">
<t>Green tea may be full of antioxidants but a new study shows that it does not protect people against stomach cancer.</t>
<h>Tea protects from some diseases.</h>
</pair>
<pair id="711" entailment="NO" task="IR">
<t>Microsoft dominates software markets, not through the exercise of monopoly power or by leveraging its Windows operating system, but only when it has the best products based on independent reviews and evaluations.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="712" entailment="YES" task="IR">
<t>A hunger strike by hundreds of imprisoned asylum seekers against the Australian government escalated today with nine Afghan and Iraqi teenage refugees threatening to commit suicide unless authorities release them by Wednesday evening.</t>
<h>A hunger strike was attempted.</h>
</pair>
<pair id="715" entailment="NO" task="IR">
<t>A great earthquake occurred at 00:58:50 (UTC), at 6:58 a.m. local time, on Sunday, 26 December 2004. The magnitude 9.0 event was located off the West coast of Northern Sumatra.</t>
<h>An earthquake occurred on the east coast of Hokkaido.</h>
</pair>
<pair id="716" entailment="YES" task="IR">
<t>In 1983, Aki Kaurismaki directed his own first full-length feature.</t>
<h>Aki Kaurismaki directed a film.</h>
</pair>
<pair id="717" entailment="NO" task="IR">
<t>Look at how humans have affected the world's weather and how it in turn has affected humans.</t>
<h>Depletion of the rainforest affected the world's weather.</h>
</pair>
<pair id="719" entailment="YES" task="IR">
<t>Simulation using virtual reality (VR) is becoming an effective tool for the Army in training soldiers to do their required tasks.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="720" entailment="NO" task="IR">
<t>The ruptured pipeline is the third largest oil spill in history.</t>
<h>An oil pipeline in Siberia was ruptured.</h>
</pair>
<pair id="723" entailment="YES" task="IR">
<t>But, as the GIA's hijack of the Air France Airbus A300 on Christmas Eve 1994 demonstrates, the Islamic terrorist groups are also prepared to take their terrorist war to France itself.</t>
<h>The GIA hijacked an Air France Airbus.</h>
</pair>
<pair id="725" entailment="NO" task="IR">
<t>Firearms that are classified as either restricted or non-restricted may be exported to the US.</t>
<h>U.S. industry is exported.</h>
</pair>
<pair id="731" entailment="NO" task="IR">
<t>The chances of being attacked by a shark are very small compared to other animal attacks, natural disasters, and ocean-side dangers.</t>
<h>A shark attacked a human being.</h>
</pair>
<pair id="734" entailment="NO" task="IR">
<t>In spite of that, the government's &quot;economic development first&quot; priority did not initially recognize the need for preventive measures to halt pollution, which might have slowed economic growth.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="735" entailment="NO" task="IR">
<t>The conventional therapy is counseling or medication, but now there is a new tool, one that puts the soldiers through the trauma again, only this time in virtual reality.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="744" entailment="YES" task="IR">
<t>In 2004 the total of goods and services exported out of Washington was $33.8 billion, down slightly from $34.2 billion in 2003.</t>
<h>U.S. industry is exported.</h>
</pair>
<pair id="745" entailment="YES" task="IR">
<t>The Government of Canada is advancing pollution prevention by strengthening legislation and regulations, integrating the pollution prevention approach into current programs, designing guidelines and codes of practice for industrial operations, working in partnership with the private sector and other orders of government and communities, supporting non-regulatory initiatives, and participating in developing and implementing international agreements.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="747" entailment="NO" task="IR">
<t>The focus is on the attempts of Bruno Manser to bring this destruction to the attention of the western world.</t>
<h>Destruction of the rainforest affected the world's weather.</h>
</pair>
<pair id="749" entailment="YES" task="IR">
<t>The armed forces use virtual reality to simulate war games that train soldiers in wartime manoeuvres to improve their skills and battle techniques.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="755" entailment="NO" task="IR">
<t>Integration in this case means that government agencies should assess the range of environmental problems of concern and then target protective efforts at the problems that seem to be the most serious.</t>
<h>The government took measures to protect the environment.</h>
</pair>
<pair id="757" entailment="YES" task="IR">
<t>Microsoft's monopoly in operating system software is leading to a dangerous concentration of power over electronic commerce.</t>
<h>Microsoft holds a monopoly power.</h>
</pair>
<pair id="759" entailment="YES" task="IR">
<t>Concerned about the impact of federal regulations on the prices of food and commodities that the federal government purchases, you requested that we provide details about federal agencies' purchases of food and/or agricultural commodities from fiscal year 1997 through fiscal year 1999.</t>
<h>A government purchases food.</h>
</pair>
<pair id="764" entailment="NO" task="IR">
<t>Jurgen Schneider, the German property magnate convicted of fraud by a Frankfurt court on Tuesday, said it was not greed but good intentions that motivated him to cheat banks out of billions of marks.</t>
<h>Jurgen Schneider went bankrupt.</h>
</pair>
<pair id="765" entailment="NO" task="IR">
<t>Rainforests have a direct impact on their local weather conditions.</t>
<h>Depletion of the rainforest affected the world's weather.</h>
</pair>
<pair id="766" entailment="YES" task="IR">
<t>The rewriting of the history of ancient India has been opposed by some historians who think that the move initiated by the Government must have been at the instance of those who want to serve the cause of Hindutva.</t>
<h>Indian history is rewritten.</h>
</pair>
<pair id="768" entailment="YES" task="IR">
<t>By developing and enhancing its nuclear energy options, France has been able to adhere to the goals stated in the Environment Ministry's mission: monitor the environment, protect nature, prevent, reduce, or totally eliminate pollution and other nuisances, and enhance the quality of life.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="770" entailment="YES" task="IR">
<t>When accidents, injury, or disease cause the loss of one or more teeth, dental implants as a replacement option offer several advantages compared to bridges or dentures.</t>
<h>Tooth implants have advantages.</h>
</pair>
<pair id="771" entailment="YES" task="IR">
<t>The UMC have created a high-tech virtual training simulator known as &quot;the meat machine&quot; in which UMC soldiers are trained how to fight.</t>
<h>Soldiers are trained using virtual reality.</h>
</pair>
<pair id="785" entailment="YES" task="IR">
<t>The Chinese government has adopted various measures to curb environmental pollution, with the ratio of environmental protection funds in the GDP rising from 0.72 percent in the 1980s to one percent both in 1999 and 2000, which was higher than the UN standard of 0.8 percent for developing countries and close to that for developed countries.</t>
<h>The government took measures to reduce pollution.</h>
</pair>
<pair id="786" entailment="YES" task="IR">
<t>He pointed to extra measures the government took yesterday to reduce pollution from sewage works.</t>
<h>The governmnet took measures to reduce pollution.</h>
</pair>
<pair id="791" entailment="NO" task="IR">
<t>When Aki Kaurismaki stood up at the awards ceremony of the Cannes Film Festival on May 26 he joined the honourable fraternity of earlier winners of the Grand Prix du Jury.</t>
<h>Aki Kaurismaki directed a film.</h>
</pair>
<pair id="792" entailment="YES" task="IR">
<t>And the vast destruction of the rainforest in this century, along with the rise in fossil fuel usage, is a major contributing factor in global warming.</t>
<h>Destruction of the rainforest affected the world's weather.</h>
</pair>
<pair id="799" entailment="NO" task="IR">
<t>Persons with agoraphobia frequently also have panic disorder and characteristically become anxious if they even think about being trapped in a situation where it might be difficult to leave.</t>
<h>Agoraphobia is a widespread disorder.</h>
</pair>
<pair id="2" entailment="YES" task="QA">
<t>Soon after the EZLN had returned to Chiapas, Congress approved a different version of the COCOPA Law, which did not include the autonomy clauses, claiming they were in contradiction with some constitutional rights (private property and secret voting); this was seen as a betrayal by the EZLN and other political groups.</t>
<h>EZLN is a political group.</h>
</pair>
<pair id="3" entailment="NO" task="QA">
<t>This galaxy was dubbed the Sagittarius Dwarf galaxy (as it, and the core of the Milky Way, lie in the constellation Sagittarius), and until recently, it held the record for the nearest galaxy, at about 70,000 light years away.</t>
<h>The Sagittarius Dwarf galaxy is the closest galaxy to the Milky Way.</h>
</pair>
<pair id="4" entailment="YES" task="QA">
<t>A Chilean expert points out that the 1987 Montreal Protocol has not been effective in arresting the destruction of the ozone layer in the earth's atmosphere, resulting in the unprecedented size of the ozone hole this year, and causing 120,000 people in Chile to be on yellow alert for ultraviolet radiation (meaning a fair-skinned person would get burnt within 10 minutes of being exposed to the sun).</t>
<h>The ozone layer is in the earth's atmosphere.</h>
</pair>
<pair id="10" entailment="YES" task="QA">
<t>This is good news for Gaelic translators, as the EU will have to churn out official documents in this language, in addition to the 20 other official EU languages.</t>
<h>There are 21 official EU languages.</h>
</pair>
<pair id="21" entailment="YES" task="QA">
<t>North Korea opened relations with 10 other countries this year: Belgium, Brazil, Canada, Germany, Greece, Kuwait, Luxembourg, the Netherlands, New Zealand and Spain.</t>
<h>Spain and Korea started ambassadorial relations this year.</h>
</pair>
<pair id="25" entailment="YES" task="QA">
<t>Emiliano Zapata, hero of the 1910 social revolution, led a &quot;peasant army&quot; based in the Cuautla valley 70 miles south of Mexico City.</t>
<h>Emiliano Zapata was a military leader.</h>
</pair>
<pair id="29" entailment="NO" task="QA">
<t>The original Ryan NYP, that Charles Lindbergh crossed the Atlantic with, was flown on 175 different flights racking up a grand total of 489 hours of flight time (the Atlantic crossing in 1927 rolled up 33 1/3 hours of flight time).</t>
<h>Lindbergh began his flight from the Atlantic in 1927.</h>
</pair>
<pair id="36" entailment="YES" task="QA">
<t>But the very first flush toilet was invented by Sir John Harrington in the 16th century for Queen Elizabeth in her palace at Richmond, Surrey.</t>
<h>The first flush toilet was invented in the 16th century.</h>
</pair>
<pair id="37" entailment="NO" task="QA">
<t>The Channel Tunnel, thirty-two miles in length, stretches from Cheriton, Kent in England to the town of Sangatte in the Nord Pas-de-Calais region of France. It is the second-longest rail tunnel in the world, the longest being the Seikan Tunnel in Japan.</t>
<h>The Channel Tunnel connects France and Japan.</h>
</pair>
<pair id="41" entailment="YES" task="QA">
<t>Kenneth Branagh talks about his epic, uncut version of 'Hamlet'. Kenneth Branagh has directed several celebrated film adaptations of Shakespeare's plays, but none has reached the heights of his recent 'Hamlet'.</t>
<h>'Hamlet' was directed by Kenneth Branagh.</h>
</pair>
<pair id="44" entailment="NO" task="QA">
<t>Aachen is a very historic city (with Roman remains, natural hot springs as well as a world-famous cathedral where all German emperors from 900 a.c. to about 1500 a.c. have been crowned) at the Western edge of Germany, located about 5 kilometres from the Netherlands and Belgium.</t>
<h>Aachen is located in the Netherlands.</h>
</pair>
<pair id="45" entailment="YES" task="QA">
<t>Giulio Andreotti, Italy's foremost elder statesman, has survived many political crises during his controversial career.</t>
<h>Giulio Andreotti is Italy's foremost elder statesman.</h>
</pair>
<pair id="47" entailment="YES" task="QA">
<t>Labour Minister Roberto Maroni denounced what he called an &quot;ideological&quot; protest but former European Commission chief Romano Prodi who is leading the opposition to Berlusconi, said: &quot;Today's general strike is a protest at the disastrous economic and financial policies of the Italian government&quot;.</t>
<h>Romano Prodi is the leader of the opposition to Berlusconi.</h>
</pair>
<pair id="50" entailment="YES" task="QA">
<t>The coalition drafted the principles below - originally dubbed the Valdez principles - to guide businesses on their individual path to environmental sustainability.</t>
<h>The Valdez Principles are principles which guide businesses on their individual path to environmental sustainability.</h>
</pair>
<pair id="52" entailment="NO" task="QA">
<t>Famous for its wineries and hectic nightlife, Limassol is also the main port-town of Cyprus. Nicosia, or Lefkosia in Greek, is the capital of Cyprus.</t>
<h>Limassol is the capital of Cyprus.</h>
</pair>
<pair id="54" entailment="NO" task="QA">
<t>The world will never forget the epic flight of Charles Lindbergh across the Atlantic from New York to Paris in May 1927, a feat still regarded as one of the greatest in aviation history.</t>
<h>Lindbergh began his flight from Paris in 1927.</h>
</pair>
<pair id="60" entailment="NO" task="QA">
<t>Learn to speak like a native in 35 countries throughout Europe, North America, Latin America, South Africa, Japan, North Korea, New Zealand, Australia, Scandinavia, North Korea, and the Caribbean.</t>
<h>North Korea borders on Scandinavia.</h>
</pair>
<pair id="64" entailment="NO" task="QA">
<t>Five apricots contain around the same number of calories as one apple, but they have much more protein, calcium, iron, vitamin K, zinc, vitamin A, and folic acid.</t>
<h>Apricots contain vitamin C.</h>
</pair>
<pair id="66" entailment="NO" task="QA">
<t>Watching Mosaic from the Bay Area, Silicon Graphics CEO Jim Clark, a veteran of the UNIX standards wars, understood how much money could be won if a company could take control of the standards of this new Internet tool.</t>
<h>Silicon Graphics created the internet browser Mosaic.</h>
</pair>
<pair id="69" entailment="NO" task="QA">
<t>Vicente Fox is scheduled to meet with Republican presidential nominee George W. Bush, tomorrow.</t>
<h>Vicente Fox is the Republican presidential nominee.</h>
</pair>
<pair id="71" entailment="YES" task="QA">
<t>The European Commission through its President Mr. Romano Prodi was among the first to welcome this step and to express support for the interim government's efforts to lead the country on the path to development and democracy.</t>
<h>Romano Prodi is the President of the European Commission.</h>
</pair>
<pair id="74" entailment="YES" task="QA">
<t>The process was one of mutual consent between Russia and the West, according to Andrei Kozyrev, who was the Soviet foreign minister at the time of the failed coup by Communist hardliners and the creation of a democratic government.</t>
<h>Andrei Kozyrev was the Soviet foreign minister.</h>
</pair>
<pair id="77" entailment="NO" task="QA">
<t>It is totally idiotic to call Christo and Jeanne-Claude the &quot;wrapping artists.&quot; So many works were not wrapping, for instance the Iron Curtain by Christo, 1962.</t>
<h>The Iron Curtain was wrapped by Christo.</h>
</pair>
<pair id="81" entailment="NO" task="QA">
<t>There are approximately 3.7 million European Citizens with intellectual disability.</t>
<h>There are approximately 3.7 million European Citizens.</h>
</pair>
<pair id="88" entailment="NO" task="QA">
<t>The WEU has its origins in the Brussels Treaty of Economic, Social and Cultural Collaboration and Collective Self-Defence of 1948, signed by Belgium, France, Luxembourg, the Netherlands and the United Kingdom.</t>
<h>The WEU is the Brussels Treaty of Economic, Social and Cultural Collaboration and Collective Self-Defence.</h>
</pair>
<pair id="97" entailment="YES" task="QA">
<t>The world will never forget the epic flight of Charles Lindbergh across the Atlantic from New York to Paris in May 1927, a feat still regarded as one of the greatest in aviation history.</t>
<h>Lindbergh began his flight from New York in 1927.</h>
</pair>
<pair id="102" entailment="NO" task="QA">
<t>Fox's landmark animated television series 'The Simpsons' first appeared as 30-second spots on 'The Tracey Ullman Show' and has run as a primetime sitcom since 1989.</t>
<h>'The Simpsons' first appeared on television in 1989.</h>
</pair>
<pair id="107" entailment="NO" task="QA">
<t>Since Concorde's first flight in 1969, it was recognized as the safest airplane in the history of aviation. And in spite of this dramatic crash on July 25, it still remains the safest way to fly.</t>
<h>Concorde's first crash was in 1969.</h>
</pair>
<pair id="110" entailment="YES" task="QA">
<t>The Cuban missile crisis began on April 17th, 1961, with the &quot;Bay of Pigs&quot; invasion, which was sponsored by the John F. Kennedy Administration.</t>
<h>The Bay of Pigs invasion took place on April 17th, 1961.</h>
</pair>
<pair id="113" entailment="NO" task="QA">
<t>Amelia, Emerson, their son Ramses and daughter-in-law Nefret and their entourage of family retainers, dependents and cats, arrive in Cairo in 1916 (having dodged the U-boats on the way) en route to Luxor to begin a new excavation.</t>
<h>Nefret was married to Emerson.</h>
</pair>
<pair id="114" entailment="NO" task="QA">
<t>The German Question, so it was said, was open as long as the Brandenburg Gate was closed.</t>
<h>The Brandenburg Gate is in Germany.</h>
</pair>
<pair id="119" entailment="NO" task="QA">
<t>Just two days before the crash of July 25, 2000, cracks were found in the wings of eleven of the 14 jets that make up the Concorde fleet.</t>
<h>The Concorde's first crash was in 2000.</h>
</pair>
<pair id="128" entailment="YES" task="QA">
<t>The birthplace of the Olympic games, Greece, has been struggling for more than a decade to secure the games. It was a great disappointment to the Greeks and many Europeans that the Coca Cola company used its considerable influence to have the games in Atlanta in 1996 on the 100th anniversary.</t>
<h>The Olympic Games took place in Atlanta in 1996.</h>
</pair>
<pair id="133" entailment="YES" task="QA">
<t>For sailors, the lighthouse of Alexandria ensured a safe return to the Great Harbor; for architects, it was the tallest building on Earth; and for scientists, it was the mysterious mirror that fascinated them most: its reflection could be seen more than 50 km (35 miles) off-shore. For all these reasons, the lighthouse was considered one of the Seven Wonders of the world.</t>
<h>The lighthouse of Alexandria was one of the seven wonders of the world.</h>
</pair>
<pair id="135" entailment="NO" task="QA">
<t>Only three buildings were wrapped by Christo: The Kunsthalle Berne, 1968, The Museum of Contemporary Art, Chicago, 1969 and The Wrapped Reichstag, Berlin, 1995, which is the third and last wrapped building -- it was initiated in 1961 first and then again in 1971. In 1971 the Valley Curtain was already well underway, and was not a wrapping.</t>
<h>The Valley Curtain was wrapped by Christo.</h>
</pair>
<pair id="142" entailment="NO" task="QA">
<t>Until the construction of the Chrysler Building in 1930 by architect William Van Allen, the Eiffel Tower was the tallest building in the world.</t>
<h>The Eiffel Tower was built in 1930.</h>
</pair>
<pair id="145" entailment="NO" task="QA">
<t>Jackson dangled his son from a Berlin hotel window in 2002, outraging many of his staunchest fans. Now Debbie Rowe is fighting for custody of her two children.</t>
<h>Michael Jackson and Debbie Row divorced in 2002.</h>
</pair>
<pair id="146" entailment="YES" task="QA">
<t>The first union between Sweden and Norway occurred in 1319 when the three-year-old Magnus, son of the Swedish royal Duke Eric and of the Norwegian princess Ingeborg, inherited the throne of Norway from his grandfather, Haakon V, and in the same year was elected King of Sweden, by the Convention of Oslo.</t>
<h>Magnus was a king of Norway.</h>
</pair>
<pair id="152" entailment="YES" task="QA">
<t>El Nino usually begins in December and lasts a few months.</t>
<h>El Nino usually starts in December.</h>
</pair>
<pair id="154" entailment="NO" task="QA">
<t>Eurotunnel has signalled a revolution in cross-Channel travel, unveiling a raft of new initiatives to make life easier, faster, and cheaper for motorists crossing the Channel this summer. Fares based on one-way crossings from just 49 Euro for car and passengers.</t>
<h>The passengers that cross the Eurotunnel each year are just 49.</h>
</pair>
<pair id="155" entailment="YES" task="QA">
<t>The EZLN differs from most revolutionary groups by having stopped military action after the initial uprising in the first two weeks of 1994.</t>
<h>EZLN is a revolutionary group.</h>
</pair>
<pair id="158" entailment="YES" task="QA">
<t>Interestingly, the fruit that best dried naturally on the tree, and that was pleasant eating, also has astonishingly high levels of vitamin C. This is the jujube fruit, Zizyphus jujuba, whose center of diversity is thought to be in the Eastern Mediterranean, around Syria.</t>
<h>Jujube fruit contain vitamin C.</h>
</pair>
<pair id="164" entailment="YES" task="QA">
<t>The Eiffel Tower was built in 1889 for the Universal Exposition as a monument to the scientific achievements of the 18th century.</t>
<h>The Eiffel Tower was built in 1889.</h>
</pair>
<pair id="169" entailment="YES" task="QA">
<t>Eurostat's task is to provide the European Union with statistics that enable comparisons between countries and regions.</t>
<h>Eurostat provides the EU wth statistics.</h>
</pair>
<pair id="172" entailment="NO" task="QA">
<t>Laurie Pace has qualified for the Sydney 2000 Olympic Games thanks to one of the wildcards which were distributed world-wide. She is aiming at improving over the 16th place in Atlanta.</t>
<h>The Olympic Games took place in Atlanta in 2000.</h>
</pair>
<pair id="180" entailment="NO" task="QA">
<t>Those producer organizations that are neither FLO certified nor IFAT members, are dealt with according to the EFTA monitoring system (EFTA = European Fair Trade Association) in cooperation between Gepa and the other EFTA members. All these systems are based on the principles of Fair Trade defined by the international Fair Trade network, FINE .</t>
<h>EFTA is a monitoring system.</h>
</pair>
<pair id="192" entailment="YES" task="QA">
<t>The destruction of the ozone layer was first noticed in the late 1980s as a hole over Antarctica.</t>
<h>The ozone hole was first noticed in the late 1980s.</h>
</pair>
<pair id="193" entailment="NO" task="QA">
<t>Pythagoras was born in Ionia on the island of Samos, and eventually settled in Crotone, a Dorian Greek colony in southern Italy, in 529 B.C.E. There he lectured in philosophy and mathematics.</t>
<h>Pythagoras was born in Crotone.</h>
</pair>
<pair id="201" entailment="YES" task="QA">
<t>Shiva, Vishnu, and Brahma are the major gods of Hinduism, and their functions are often interchangeable.</t>
<h>Brahma is one of the major gods of Hinduism.</h>
</pair>
<pair id="203" entailment="YES" task="QA">
<t>There are currently eleven (11) official languages (EU languages) of the European Union in number.</t>
<h>There are 11 official EU languages.</h>
</pair>
<pair id="205" entailment="YES" task="QA">
<t>During the 1996 Atlanta Olympic Games, 85 misting fans were placed at shaded recovery areas throughout various phases of the equestrian courses to allow these elite athletes to stabilize and lower their body temperatures.</t>
<h>The Olympic Games took place in Atlanta in 1996.</h>
</pair>
<pair id="209" entailment="YES" task="QA">
<t>This is a Hindu temple dedicated to the Lord Shiva, one of 3 major Gods of Hinduism.</t>
<h>Lord Shiva is one of the major Gods of Hinduism.</h>
</pair>
<pair id="213" entailment="NO" task="QA">
<t>The Eiffel Tower was built in the period 1887-1889, to celebrate the 100th anniversary of the French Revolution.</t>
<h>The Eiffel Tower was built during the French Revolution.</h>
</pair>
<pair id="216" entailment="YES" task="QA">
<t>Andrei Kozyrev became Russian foreign minister in 1990 when it was by no means obvious that it was advantageous for him to accept the appointment.</t>
<h>Andrei Kozyrev was Russian foreign minister.</h>
</pair>
<pair id="235" entailment="NO" task="QA">
<t>On July 8, 1998, United Airlines expresses opposition to the two-airport concept, a train link between John Wayne and El Toro and any attempt to limit John Wayne to short haul markets.</t>
<h>John Wayne airport is in El Toro.</h>
</pair>
<pair id="238" entailment="NO" task="QA">
<t>Janez Drnovek (LDS centre-left Liberal Democracy of Slovenia) became Prime Minister at the head of a four-party coalition formed after the December 1992 elections. Milan Kucan was re-elected President in 1992 and 1997 and Drnovek as Prime Minister again in 1997.</t>
<h>Milan Kucan became Prime Minister of Slovenia in 1992.</h>
</pair>
<pair id="240" entailment="YES" task="QA">
<t>Pisa, an ancient Roman port and great maritime republic, is no longer on the sea but its splendid past lives within its abundant historic and artistic monuments: narrow streets that open into picturesque little squares with multicoloured markets; the charming Piazza dei Cavalieri and Piazza dei Miracoli, one of the most famous monumental complexes in the world.</t>
<h>Piazza dei Miracoli is located in Pisa.</h>
</pair>
<pair id="246" entailment="YES" task="QA">
<t>The International Olympic Committee (IOC) manages broadcast partnerships and the TOP worldwide sponsorship programme.</t>
<h>The IOC is the International Olympic Committee.</h>
</pair>
<pair id="254" entailment="YES" task="QA">
<t>The Ulysses spacecraft, launched on October 6, 1990, is a joint solar mission of NASA and the European Space Agency.</t>
<h>The Ulysses spacecraft was launched on October 6, 1990.</h>
</pair>
<pair id="255" entailment="YES" task="QA">
<t>With Linnaeus as professor, a period in Uppsala began where nature science was much esteemed.</t>
<h>Linnaeus was a professor in Uppsala.</h>
</pair>
<pair id="262" entailment="YES" task="QA">
<t>For the Atlanta Olympic Games in 1996, the competition was a one-day event in which 32 men who qualified via pre-Olympic competitions participated.</t>
<h>The Olympic Games took place in Atlanta in 1996.</h>
</pair>
<pair id="268" entailment="YES" task="QA">
<t>Tom Jennings is a board certified ophthalmologist.</t>
<h>Tom Jennings is an ophthalmologist.</h>
</pair>
<pair id="269" entailment="YES" task="QA">
<t>Hebron, located south of Jerusalem in the Judean hills, is home to approximately 120,000 Arabs, 500 Jews, and three Christians.</t>
<h>Hebron is located in the Judean hills.</h>
</pair>
<pair id="270" entailment="NO" task="QA">
<t>Six ships sailed from Nicaragua's Puerto Cabezas on April 14th, to begin their Bay of Pigs Invasion and to take over the Cuban army and government.</t>
<h>The Bay of Pigs invasion took place on April 14th.</h>
</pair>
<pair id="275" entailment="YES" task="QA">
<t>On June 30, 1908, in Siberia the greatest meteorite fall in historic times occurred.</t>
<h>A meteorite fell in Siberia in 1908.</h>
</pair>
<pair id="278" entailment="YES" task="QA">
<t>De Klerk was Deputy President of South Africa during the presidency of Nelson Mandela until 1996.</t>
<h>Nelson Mandela was President of South Africa.</h>
</pair>
<pair id="286" entailment="YES" task="QA">
<t>President Vicente Fox heads into his final year of office Thursday, promising a more democratic, less corrupt and economically stable Mexico.</t>
<h>Vicente Fox is the President of Mexico.</h>
</pair>
<pair id="296" entailment="NO" task="QA">
<t>FTAA is a huge extension of the principles behind NAFTA, aimed at increasing international government, not strengthening the United States.</t>
<h>NAFTA is a huge extension of FTAA.</h>
</pair>
<pair id="297" entailment="YES" task="QA">
<t>Thanks to Frenchman Baron Pierre de Coubertin the first modern Olympics Games took place in Athens in 1896.</t>
<h>The Olympics Games took place in Athens in 1896.</h>
</pair>
<pair id="299" entailment="YES" task="QA">
<t>Early last month, reform candidate Vicente Fox stunned Mexico and the world by winning the presidency of his country. Promising economic and political change, the former Coca-Cola executive and his National Action Party ousted the Institutional Revolutionary Party, or PRI, that had ruled Mexico for 71 years.</t>
<h>Vicente Fox won the presidency of Mexico.</h>
</pair>
<pair id="300" entailment="NO" task="QA">
<t>Nationals of the Republic of Cyprus living there are nonetheless fully European citizens and were entitled to vote at European Parliament elections in 2004 (though only a few hundred registered).</t>
<h>There are only a few hundred European citizens.</h>
</pair>
<pair id="301" entailment="YES" task="QA">
<t>The party line is that it is working within the system to achieve its goals and this is reflected in the government post currently held by Umberto Bossi (Minister for Reform).</t>
<h>Umberto Bossi is the Minister for Reform.</h>
</pair>
<pair id="309" entailment="NO" task="QA">
<t>Blondlot was trying to polarize X-rays when he claimed to have discovered this new form of radiation.</t>
<h>Blondlot discovered x-rays.</h>
</pair>
<pair id="310" entailment="YES" task="QA">
<t>By far the greatest proportion of the operational efforts of NATO and the Western European Union (WEU) have already shifted away from collective defense toward this type of activity.</t>
<h>The WEU is the Western European Union.</h>
</pair>
<pair id="311" entailment="YES" task="QA">
<t>But for all its ominous rhetoric, and a board of directors that looks as if it could become the first cabinet of the United States of Earth (including several former senior World Bank and IMF directors; Jacques Delors, the Frenchman who was the officious president of the European Commission from 1985 to 1995; population control experts and, of course, Maurice Strong, the former advisor to Lester Pearson and Pierre Trudeau, who was the first president of Petro-Canada), what the CGG and most in civil society are seeking is a realization of the high-modern, one-world, one-family-of-Man dream.</t>
<h>Jacques Delors was President of the European Commission from 1985 to 1995.</h>
</pair>
<pair id="313" entailment="NO" task="QA">
<t>Soldiers looking for the men, typically those who are considered the front line of the EZLN, often move into towns under the guise of humanitarian aid workers.</t>
<h>The EZLN is a humanitarian aid group.</h>
</pair>
<pair id="316" entailment="NO" task="QA">
<t>Crater Lake is the deepest lake in the United States, the second deepest in the Western Hemisphere, and the seventh deepest in the world, dropping downward to 1,932 feet just southeast of Merriam Cone.</t>
<h>Crater Lake is the deepest lake in the world.</h>
</pair>
<pair id="318" entailment="NO" task="QA">
<t>The Hebron District is located in the southernmost portion of the West Bank, 36 km south of Jerusalem City.</t>
<h>Hebron is located in Jerusalem City.</h>
</pair>
<pair id="320" entailment="NO" task="QA">
<t>The MIT Press Bookstore stocks most of the books and journals published by The MIT Press as well as the best of other publishers' books in related fields.</t>
<h>The MIT is a bookstore.</h>
</pair>
<pair id="321" entailment="YES" task="QA">
<t>The largest of these is the Lombard League, which was founded by Umberto Bossi in 1984.</t>
<h>Umberto Bossi is the founder of the Lombard League.</h>
</pair>
<pair id="323" entailment="NO" task="QA">
<t>In a 1982 interview with Newsweek, Kennedy's personal secretary, Evelyn Lincoln, stated that Kennedy decided to install a taping system following the failure of the Bay of Pigs invasion.</t>
<h>The Bay of Pigs invasion took place in 1982.</h>
</pair>
<pair id="326" entailment="NO" task="QA">
<t>All that changed in 1922, when Tutankhamun's tomb was discovered by Egyptologist Howard Carter on behalf of his patron Lord Carnarvon.</t>
<h>Tutankhamun's Tomb was unearthed by Howard Carter and Lord Carnarvon.</h>
</pair>
<pair id="329" entailment="YES" task="QA">
<t>Formerly the Valdez Principles, the CERES Principles for environmentally sound business practices were drafted by the Coalition for Environmentally Responsible Economies.</t>
<h>The Valdez Principles are principles for environmentally sound business practices.</h>
</pair>
<pair id="335" entailment="YES" task="QA">
<t>Sometimes when the moon is close to the horizon the atmosphere causes the moon to look orange-red in color, or clouds or smoke can darken the moon.</t>
<h>The moon turns orange because when it is close to the horizon the atmosphere causes the moon to look orange-red in color.</h>
</pair>
<pair id="342" entailment="YES" task="QA">
<t>The Philippines is one of the major crossroads in the eastern hemisphere, as it's home to over 100 ethnic groups and hundreds of language dialects.</t>
<h>The Philippines is in the eastern hemisphere.</h>
</pair>
<pair id="343" entailment="YES" task="QA">
<t>CERN has now grown to include 20 member states and enjoys the active participation of many other countries world-wide.</t>
<h>CERN has 20 member states.</h>
</pair>
<pair id="347" entailment="NO" task="QA">
<t>But for all its ominous rhetoric, and a board of directors that looks as if it could become the first cabinet of the United States of Earth (including several former senior World Bank and IMF directors; Jacques Delors, the Frenchman who was the officious president of the European Commission from 1985 to 1995; population control experts and, of course, Maurice Strong, the former advisor to Lester Pearson and Pierre Trudeau, who was the first president of Petro-Canada), what the CGG and most in civil society are seeking is a realization of the high-modern, one-world, one-family-of-Man dream.</t>
<h>Maurice Strong was President of the European Commission from 1985 to 1995.</h>
</pair>
<pair id="353" entailment="YES" task="QA">
<t>American manufacturers contend that China's decade-long practice of keeping its currency valued at around 8.28 yuan to the dollar, has resulted in the Chinese currency being undervalued by as much as 40 percent, giving the Chinese a huge competitive advantage.</t>
<h>The currency used in China is the yuan.</h>
</pair>
<pair id="354" entailment="NO" task="QA">
<t>&quot;Hamlet&quot; (1969) starring Nicol Williamson (not to mention Anthony Hopkins) and directed by Tony Richardson , was a low-budget film that was shot while the actors were simultaneously doing a theatre version.</t>
<h>Nicol Williamson directed &quot;Hamlet&quot;.</h>
</pair>
<pair id="357" entailment="YES" task="QA">
<t>On September 5, 1997, Athens was selected as the host city of the 2004 Olympic Games. The games took place in Greece from August 13 - 29 in 2004.</t>
<h>The Olympic Games were held in Athens in 2004.</h>
</pair>
<pair id="363" entailment="YES" task="QA">
<t>Launched in 1990 and still going strong, Ulysses is the first spacecraft ever to pass over the polar regions of the Sun.</t>
<h>The Ulysses spacecraft was launched in 1990.</h>
</pair>
<pair id="365" entailment="YES" task="QA">
<t>Nixon was impeached and became the first president ever to resign on August 9th 1974.</t>
<h>Nixon was the first president ever to resign.</h>
</pair>
<pair id="367" entailment="NO" task="QA">
<t>The most ardent advocates of this panacea are US secretary of state Colin Powell, European Union foreign affairs executive Javier Solana, the Israeli foreign minister Shimon Peres, Arafat's close financial adviser Muhammed Rashid and Ariel Sharon's new chef de bureau Dov Weisglass.</t>
<h>Javier Solana is the Israeli foreign minister.</h>
</pair>
<pair id="371" entailment="YES" task="QA">
<t>Umberto Bossi, leader of the Northern League, said Brussels was &quot;transforming vices into virtues&quot; and &quot;advancing the cause of atheism every day&quot;.</t>
<h>Umberto Bossi is the leader of the Northern League.</h>
</pair>
<pair id="374" entailment="YES" task="QA">
<t>Once you have your rental car or motorcycle, take off, ride around the Trodos mountains, or get lost on a desolate Mediterranean highway. Nicosia - AKA Lefkosia. This is the capital of Cyprus and is located in the center of the country.</t>
<h>The capital of Cyprus is Nicosia.</h>
</pair>
<pair id="377" entailment="NO" task="QA">
<t>Henry might be the world record holder and Olympic gold medalist, but Coughlin is America's fastest swimmer ever in this event and has showed time and time again that she's not afraid to step up and race the best in the world.</t>
<h>Coughlin is the fastest swimmer in the world.</h>
</pair>
<pair id="389" entailment="YES" task="QA">
<t>In Rwanda there were on average 8,000 victims per day for about 100 days.</t>
<h>There were 800,000 victims of the massacres in Rwanda.</h>
</pair>
<pair id="397" entailment="NO" task="QA">
<t>Most of the open tombs in the Valley of the Kings are located in the East Valley, and this is where most tourists can be found.</t>
<h>The Valley of the Kings is located in the East Valley.</h>
</pair>
<pair id="400" entailment="YES" task="QA">
<t>Leo Fender invented the first electric guitar and the electric bass guitar.</t>
<h>Leo Fender invented the first electric guitar.</h>
</pair>
<pair id="403" entailment="NO" task="QA">
<t>In the mid-1970s, scientists first noticed that chlorine produced in the atmosphere from human-made CFCs and similar chemicals had the potential to destroy ozone and damage the ozone layer.</t>
<h>The ozone hole was first noticed in the mid-1970s.</h>
</pair>
<pair id="405" entailment="NO" task="QA">
<t>Worn by all popes in the last 800 years, the Fisherman's Ring is a gold ring bearing an image of St. Peter casting his net from a boat, encircled by the current pope's name.</t>
<h>The pope's name is Peter.</h>
</pair>
<pair id="407" entailment="NO" task="QA">
<t>With over 250 Shakespeare movies produced, Shakespeare film adaptations such as Baz Luhrman's &quot;Romeo and Juliet&quot;, the Shakespeare inspired &quot;Shakespeare in Love&quot; and the more recent &quot;Hamlet 2000&quot;, prove that Shakespeare film adaptations and movies retain their enduring appeal.</t>
<h>&quot;Hamlet&quot; was directed by Baz Luhrman.</h>
</pair>
<pair id="410" entailment="YES" task="QA">
<t>The head of the Italian opposition, Romano Prodi, was the last president of the European Commission.</t>
<h>Romano Prodi is a former president of the European Commission.</h>
</pair>
<pair id="411" entailment="YES" task="QA">
<t>Yoko Ono Lennon (born February 18, 1933 in Tokyo, Japan) is a Japanese-born American musician and artist. She currently resides in New York City.</t>
<h>Yoko Ono is an artist.</h>
</pair>
<pair id="412" entailment="NO" task="QA">
<t>This installation of the two objects took place in Znojile, a mountain village with less than 15 inhabitants in Slovenia.</t>
<h>Slovenia has 15 inhabitants.</h>
</pair>
<pair id="414" entailment="YES" task="QA">
<t>In the past decade, El Nino has been more frequent in Alaska, noticed especially in Juneau. Between the 1950s and 1970s, El Nino usually occurred once every 8-10 years. But in the past ten years, El Nino has become more frequent, occurring every 3-5 years.</t>
<h>El Nino occurs every 3-5 years.</h>
</pair>
<pair id="423" entailment="NO" task="QA">
<t>X-rays and radioactivity had been discovered just a decade earlier, and some years before that Hertz had discovered radio waves.</t>
<h>Hertz discovered X-rays.</h>
</pair>
<pair id="426" entailment="NO" task="QA">
<t>Recognized as the eighth deepest lake in the world (and second deepest in the United States), Lake Tahoe measures 1,645 feet at its deepest recorded depth, and averages just under 1,000 feet.</t>
<h>Lake Tahoe is the deepest lake in the world.</h>
</pair>
<pair id="430" entailment="NO" task="QA">
<t>This is good news for Gaelic translators, as the EU will have to churn out official documents in this language, in addition to the 20 other official EU languages.</t>
<h>There are 20 official EU languages.</h>
</pair>
<pair id="432" entailment="NO" task="QA">
<t>The provisions of the Treaty were complemented by a Stability and growth pact (adopted by the Amsterdam European Council in June 1997) which maintains budgetary discipline even after the beginning of the third stage by requiring Member States participating in monetary union to draw up and submit stability programmes to maintain medium-term budgetary equilibrium.</t>
<h>The European Monetary Union started in June 1997.</h>
</pair>
<pair id="435" entailment="NO" task="QA">
<t>Just what is the cause of cancer? The cause of cancer is not bacteria, the cause of cancer is not a virus, and the cause of cancer is not a fungus.</t>
<h>Fungi cause cancers.</h>
</pair>
<pair id="441" entailment="YES" task="QA">
<t>Belize is located between the Hondo and Sarstoon Rivers , with the Belize River flowing down in the centre of the country.</t>
<h>Belize located between the Hondo and Sarstoon Rivers.</h>
</pair>
<pair id="442" entailment="NO" task="QA">
<t>Most linguistically diverse countries only award the official status to one or two core languages: The EU distinguishes between procedural and official languages.</t>
<h>There are two official EU languages.</h>
</pair>
<pair id="446" entailment="NO" task="QA">
<t>One of the most important archeological finds of all time, King Tutankhamun's tomb was discovered in 1923 by Howard Carter, a British Egyptologist, who was financed in his expedition by Lord Carnarvon himself, an ailing gentleman keen on Egyptology.</t>
<h>Tutankhamun's Tomb was unearthed by Howard Carter and Lord Carnarvon.</h>
</pair>
<pair id="454" entailment="YES" task="QA">
<t>One of them is the 1908 Tunguska event in Siberia, known as the Tunguska meteorite fall.</t>
<h>A meteorite fell in Tunguska in Siberia in 1908.</h>
</pair>
<pair id="455" entailment="NO" task="QA">
<t>Story Teller, an installation by Tom Jennings, is an experimental narrative about British mathematician/code breaker Alan Turing, told using obsolete media -- perforated paper tape, teletype, phoneme-speech, glowing phosphors and ink-on-paper.</t>
<h>Tom Jennings is a mathematician.</h>
</pair>
<pair id="459" entailment="NO" task="QA">
<t>Even before Mosaic, the NCSA had created, back in 1985, software &quot;clients&quot; for PCS and Macs, called Telnet, to allow people to access and use computers connected to the Internet as if the user were locally based.</t>
<h>Telnet created the internet browser Mosaic.</h>
</pair>
<pair id="461" entailment="YES" task="QA">
<t>Because Redgrave's clamorous political opinions have intruded on her professional life over the last several decades, and, as Winer recounted in her May 11 column, some cultural producers took it upon themselves to decide that (Redgrave's) outspoken support of the Palestine Liberation Organization made her unsuited for employment in this country.</t>
<h>Redgrave supports the Palestine Liberation Organization.</h>
</pair>
<pair id="464" entailment="NO" task="QA">
<t>The next year East Germany helped found the Warsaw Pact, the Soviet answer to the North Atlantic Treaty Organization (NATO), and in 1956 East Germany formed an army.</t>
<h>East Germany helped found the North Atlantic Treaty Organization (NATO).</h>
</pair>
<pair id="473" entailment="NO" task="QA">
<t>For example, Nelson Mandela was considered a &quot;terrorist&quot; by the US government during &quot;apartheid&quot; South Africa. Did the US &quot;corporament&quot; support &quot;apartheid&quot; South Africa?</t>
<h>Nelson Mandela is a terrorist.</h>
</pair>
<pair id="474" entailment="NO" task="QA">
<t>Bush was the managing general partner of the Texas Rangers baseball team from 1989-1994. In 1994 he was elected governor of Texas, and he was reelected in 1998.</t>
<h>Bush was elected governor of Texas in 1989.</h>
</pair>
<pair id="480" entailment="NO" task="QA">
<t>SpleEn is a software application for the Macintosh computer developed using Think C and DSP Designer.</t>
<h>Think C developed the Macintosh computer.</h>
</pair>
<pair id="481" entailment="NO" task="QA">
<t>In 1831, Ibrahim Pasha of Egypt took over Hebron until 1840.</t>
<h>Hebron is located in Egypt.</h>
</pair>
<pair id="482" entailment="YES" task="QA">
<t>The Macintosh , commonly called the Mac for short, is a line of personal computers designed, developed, manufactured and marketed by Apple Computer, running the Macintosh operating system.</t>
<h>Apple Computer developed the Macintosh computer.</h>
</pair>
<pair id="487" entailment="YES" task="QA">
<t>Russian cosmonauts Vladimir Dezhurov and Mikhail Tyurin are preparing for a space walk.</t>
<h>Vladimir Dezhurov is a Russian cosmonaut.</h>
</pair>
<pair id="495" entailment="YES" task="QA">
<t>In the Superman canon, White is the editor of the Daily Planet, the newspaper where the Man of Steel's alter ego, Clark Kent, works as a mild-mannered reporter.</t>
<h>Clark Kent works for the Daily Planet newspaper.</h>
</pair>
<pair id="496" entailment="NO" task="QA">
<t>She joined the EGTA (European Group of Television Advertising) for a short period and has been working for Eurocare since March 2002.</t>
<h>Eurocare is a group of television advertising.</h>
</pair>
<pair id="500" entailment="YES" task="QA">
<t>De Klerk ran a largely ceremonial and uncompetitive South-African presidential campaign against Mandela, in which Mandela was soundly elected.</t>
<h>Nelson Mandela was President of South Africa.</h>
</pair>
<pair id="503" entailment="YES" task="QA">
<t>The continuity in Slovenian politics is striking: Drnovek became Prime Minister in 1992, and won a second term in 1996; he was in opposition for six-months in mid-2000, but again returned to the post after his coalition won October elections.</t>
<h>Drnovek became Prime Minister of Slovenia in 1992.</h>
</pair>
<pair id="513" entailment="NO" task="QA">
<t>This (revised) Convention shall enter into force six months after the date on which four States, including at least three member States of the Council of Europe, have expressed their consent to be bound by the (revised) Convention in accordance with the provisions of the preceding paragraphs.</t>
<h>The Council of Europe is made up by 3 member states.</h>
</pair>
<pair id="515" entailment="YES" task="QA">
<t>Revolutionary Zapata is the rebel leader who said &quot;It is better to die on your feet than to live on your knees.&quot;</t>
<h>Zapata was a rebel leader.</h>
</pair>
<pair id="516" entailment="NO" task="QA">
<t>Whenever job opportunities with EU institutions arise, these are open to EU citizens who can speak 2 (or more) official EU languages.</t>
<h>There are 2 official EU languages.</h>
</pair>
<pair id="519" entailment="NO" task="QA">
<t>In the Late 1970's Ruiz came into contact with a group of mostly young Marxists, fleeing security forces. These young Marxists are the group that effetely became the armed wing of the EZLN.</t>
<h>The EZLN is a security force.</h>
</pair>
<pair id="520" entailment="YES" task="QA">
<t>De Klerk is best known for agreeing to end apartheid , and he shared the Nobel Peace Prize with Nelson Mandela in 1993 for his role in the ending of apartheid.</t>
<h>Nelson Mandela is a Nobel Peace Prize winner.</h>
</pair>
<pair id="522" entailment="YES" task="QA">
<t>When the old Belgian Congo became the Republic of Congo, Belgians fled, transported by SABENA. This was the end of the impressive regional network of routes and airports in Congo that the airline had built up since 1924.</t>
<h>SABENA is an airline.</h>
</pair>
<pair id="525" entailment="YES" task="QA">
<t>The first Barbie doll was sold for $3.</t>
<h>The first Barbie cost 3 dollars.</h>
</pair>
<pair id="527" entailment="NO" task="QA">
<t>At the beginning of 1998 the member states of the European Union will decide whether or not to go ahead with their monetary union and determine which countries qualify as members.</t>
<h>1998 marked the beginning of the European Monetary Union.</h>
</pair>
<pair id="529" entailment="YES" task="QA">
<t>His alter ego Clark Kent works for newspaper company The Daily Planet and is partnered with uptight, work obsessed, sexy and talented Lois Lane.</t>
<h>Clark Kent works for the Daily Planet newspaper.</h>
</pair>
<pair id="536" entailment="NO" task="QA">
<t>What will Finland say if a seminar on the subject &quot;Between Finland and Sweden: Whom the Aland Islands Belong to?&quot; took place in the State Duma?</t>
<h>The Aland Islands belong to Sweden.</h>
</pair>
<pair id="543" entailment="NO" task="QA">
<t>A report of a government commission designated by the former President Ernesto Samper to negotiate with the guerrillas, states in the last days of July, the FARC mounted a military offensive against the army that saw more than 360 killed.</t>
<h>The FARC is a government commission designated to negotiate with guerrillas.</h>
</pair>
<pair id="544" entailment="YES" task="QA">
<t>U.S. Attorney Kenneth L. Wainstein of the District of Columbia announced, today, that a second member of the Colombian terrorist group FARC (Revolutionary Armed Forces of Colombia) has been indicted on charges of attempted murder and use of weapons of mass destruction for a November 2003 grenade attack aimed at Americans in Colombia.</t>
<h>The FARC is a Colombian terrorist group.</h>
</pair>
<pair id="545" entailment="NO" task="QA">
<t>In 1900, Paul Villard discovered gamma rays, which were thought to be a much more energetic form of X-rays (well, they are, but at that time X-rays had not been shown to be a form of light).</t>
<h>Paul Villard discovered x-rays.</h>
</pair>
<pair id="547" entailment="NO" task="QA">
<t>In addition, Hebron is bordered to the east by the large settlement of Kiryat Arba, whose population now reaches 6,000.</t>
<h>Hebron is located in Kiryat Arba.</h>
</pair>
<pair id="552" entailment="YES" task="QA">
<t>The failure of the Bay of Pigs invasion in 1961 seriously embarrassed the Kennedy administration.</t>
<h>The Bay of Pigs invasion took place in 1961.</h>
</pair>
<pair id="561" entailment="NO" task="QA">
<t>Due to these effects, a person who has consumed a high amount of alcohol in a short amount of time will undoubtedly have difficulty driving. Each year, more than 10,000 people ages 16 - 25 die as the result of alcohol use and half of those deaths result from crashes caused by alcohol-impaired driving.</t>
<h>Half of road-traffic deaths are caused by alcohol.</h>
</pair>
<pair id="563" entailment="NO" task="QA">
<t>Just think that the most beautiful goal in the history of football was scored by Maradona in the 1986 World Cup in Mexico against England, when he dribbled past 6 English players and the goalkeeper scoring an amazing goal.</t>
<h>Diego Armando Maradona is an English player.</h>
</pair>
<pair id="576" entailment="YES" task="QA">
<t>The Grandpa of Internet Explorer was a web browser called Mosaic, which first began development at the National Center for Super Computing Applications (NCSA) back in 1987.</t>
<h>The National Center for Super Computing Applications created the internet browser Mosaic.</h>
</pair>
<pair id="583" entailment="YES" task="QA">
<t>Hebron, located in south-central Licking County, is home to about 2,200 residents.</t>
<h>Hebron is located in Licking County.</h>
</pair>
<pair id="606" entailment="YES" task="QA">
<t>The Mafia murdered European Parliament deputy Salvo Lima last March because he stopped protecting their interests after years of collusion, according to a magistrate's report Wednesday.</t>
<h>The Mafia murdered Salvo Lima.</h>
</pair>
<pair id="608" entailment="YES" task="QA">
<t>Meanwhile, in Ramallah the High Representative for the CFSP, Javier Solana, and the EU's special envoy to the Middle East, Miguel Angel Moratinus, have met with the President of the Palestinian National Authority, Yasser Arafat and undertaken to continue working with Russia, the UN and the US to re-launch the political dialogue and achieve an end to the conflict.</t>
<h>Javier Solana is the High Representative for the CFSP.</h>
</pair>
<pair id="609" entailment="YES" task="QA">
<t>In 1900 Berlin's arterial roads ran across Potsdam Square - Potsdamer Platz.</t>
<h>Postdam Square is located in Berlin.</h>
</pair>
<pair id="610" entailment="YES" task="QA">
<t>In 1994 the country held its first democratic elections and, during the last decade, the African National Congress (ANC) has transformed from a struggling organisation to the governing political party of the country.</t>
<h>The ANC is the African National Congress.</h>
</pair>
<pair id="615" entailment="YES" task="QA">
<t>The Council of Europe has 45 member states. Three countries from outside Europe (Canada, Israel and Mexico) have observer status in the Parliamentary Assembly.</t>
<h>The Council of Europe is made up by 45 member states.</h>
</pair>
<pair id="624" entailment="NO" task="QA">
<t>The Eiffel Tower was built in 1889 for the Universal Exposition as a monument to the scientific achievements of the 18th century.</t>
<h>The Eiffel Tower was built in the 18th century.</h>
</pair>
<pair id="629" entailment="NO" task="QA">
<t>Its members have been devoted Congressites who, as members of the ANC, have propagated and defended the policies of our movement, including the Freedom Charter, without hesitation.</t>
<h>ANC is a movement.</h>
</pair>
<pair id="633" entailment="NO" task="QA">
<t>Many Filipinos continue to primarily speak their indigenous language, rather than Filipino.</t>
<h>The primary language of the Philippines is Filipino.</h>
</pair>
<pair id="649" entailment="NO" task="QA">
<t>The Japanese Emperor Akihito and Empress Michiko who are in the Czech Republic on a four day state visit on Monday met with the Czech President and First Lady.</t>
<h>Akihito and Michiko are the Czech President and First Lady.</h>
</pair>
<pair id="652" entailment="NO" task="QA">
<t>The creation of the European Monetary Institute (EMI) on January 1st, 1994 marked the beginning of the second stage of Economic and Monetary Union.</t>
<h>The beginning of the European Monetary Union was on January 1st, 1994.</h>
</pair>
<pair id="655" entailment="NO" task="QA">
<t>European Footballer of the Year, Andriy Shevchenko, was awarded with the Golden Ball. The award is given annually to the player considered to have performed the best over the previous year. Until 1995, a player also had to be of European nationality to be eligible.</t>
<h>Andriy Shevchenko got the Golden Ball in 1995.</h>
</pair>
<pair id="656" entailment="NO" task="QA">
<t>The flights begin at San Diego's Lindbergh Field in April, 2002 and follow the Lone Eagle's 1927 flight plan to St. Louis, New York, and Paris.</t>
<h>Lindbergh began his flight from St. Louis in 1927.</h>
</pair>
<pair id="658" entailment="NO" task="QA">
<t>The rock, which was returned from the Moon in April 1972 by Apollo 16 astronauts Young and Charlie Duke, remains NASA property but is on extended loan for display at the Burke Baker Planetarium Theater located at the museum.</t>
<h>16 astronauts have been on the moon.</h>
</pair>
<pair id="659" entailment="YES" task="QA">
<t>Up until the 1992 Olympic Games (Barcelona and Albertville), the Organising Committees for the Olympic Games (OCOGs) could integrate demonstration sports into the Olympic programme.</t>
<h>Barcelona and Albertville hosted the 1992 Olympic Games.</h>
</pair>
<pair id="661" entailment="NO" task="QA">
<t>Denmark was one of three countries, along with Sweden and Britain, that opted not to join the euro currency system in its initial phase when it was launched in January 1999.</t>
<h>Sweden adopted the single European currency in 1999.</h>
</pair>
<pair id="662" entailment="YES" task="QA">
<t>In the mid-1960s, the Revolutionary Armed Forces of Colombia (FARC) arose as a peasant movement demanding land redistribution and social reform.</t>
<h>The FARC is the Revolutionary Armed Forces of Colombia.</h>
</pair>
<pair id="663" entailment="YES" task="QA">
<t>With the goal of establishing a common currency for all member countries of the European Union (EU), the European Monetary Union (EMU) was founded in 1999.</t>
<h>The European Monetary Union began in 1999.</h>
</pair>
<pair id="674" entailment="NO" task="QA">
<t>&quot;With Leukemia&quot; is a website bringing parents together world-wide to share experiences on caring for children who have leukemia.</t>
<h>Leukemia is a website.</h>
</pair>
<pair id="675" entailment="YES" task="QA">
<t>That accident gave our idea greater urgency and its first name, the Valdez Principles was later changed to the CERES Principles.</t>
<h>The valdez Principles are the CERES Principles.</h>
</pair>
<pair id="693" entailment="YES" task="QA">
<t>El Nino events usually begin early in the year (between January and March) and often peak during the month of December.</t>
<h>El Nino usually starts between January and March.</h>
</pair>
<pair id="695" entailment="NO" task="QA">
<t>Denzel Washington, who previously had won Best Supporting Actor in 1989 for his role in the movie &quot;Glory,&quot; won Best Actor this year for his role as a rogue cop in the movie &quot;Training Day.&quot;</t>
<h>&quot;Glory&quot; won the Academy Award for best movie in 1989.</h>
</pair>
<pair id="698" entailment="YES" task="QA">
<t>The Zapatista Army of National Liberation (Ejercito Zapatista de Liberacion Nacional, EZLN ) is an armed revolutionary group based in Chiapas, one of the poorest states of Mexico.</t>
<h>EZLN is an armed revolutionary group based in Chiapas.</h>
</pair>
<pair id="699" entailment="NO" task="QA">
<t>World governments first banned the ozone-destroying refrigerants known as CFCs in 1987. But CFCs take up to 100 years to degrade, which will retard the pace of ozone hole repair for years to come.</t>
<h>The ozone hole was first noticed in 1987.</h>
</pair>
<pair id="700" entailment="NO" task="QA">
<t>Kings Valley Collies is a breeding and training facility located on a 160-acre tree farm in the beautiful foothills of the Coast Range, northwest of Corvallis, Oregon.</t>
<h>The Valley of the Kings is in Oregon.</h>
</pair>
<pair id="701" entailment="YES" task="QA">
<t>From its original 12 member states, CERN has now grown to 20, including a number of countries (Bulgaria, Hungary, the Czech and Slovak republics, and Poland) of the new Europe.</t>
<h>CERN has 20 member states.</h>
</pair>
<pair id="707" entailment="NO" task="QA">
<t>CPT urges individuals and organizations to pressure the Israeli government and international community to alleviate the oppression of the Palestinian residents imposed by this closure of the Old City of Hebron.</t>
<h>Hebron is located in Israel.</h>
</pair>
<pair id="709" entailment="YES" task="QA">
<t>In the 1820's, the first flush toilet was invented by Albert Giblin, acting as a forerunner to today's modern loo.</t>
<h>The first flush toilet was invented in the 1820's.</h>
</pair>
<pair id="710" entailment="NO" task="QA">
<t>The European Council is made up of the Heads of State or Government of the fifteen Member States of the EU, the Foreign Ministers and the President of the Commission. It must not be confused with the Council of Europe, which is an international organisation, nor with the Council of the European Union.</t>
<h>There are 15 Member States in the Council of Europe.</h>
</pair>
<pair id="714" entailment="YES" task="QA">
<t>There are 360 million European citizens in 15 member states and yet we cannot find just 20 men and women with the relevant professional competence and work experience to be commissioners.</t>
<h>There are 360 million European citizens.</h>
</pair>
<pair id="721" entailment="YES" task="QA">
<t>Javier Solana, the Spanish Marxist who serves as NATO's secretary- general, warned that NATO troops &quot;will not hesitate to take necessary measures, including the use of force, against media networks or programs inciting attacks.&quot;</t>
<h>Javier Solana is NATO's secretary general.</h>
</pair>
<pair id="724" entailment="NO" task="QA">
<t>Early last month, reform candidate Vicente Fox stunned Mexico and the world by winning the presidency of his country. Promising economic and political change, the former Coca-Cola executive and his National Action Party ousted the Institutional Revolutionary Party, or PRI, that had ruled Mexico for 71 years.</t>
<h>Vicente Fox is a member of PRI.</h>
</pair>
<pair id="726" entailment="YES" task="QA">
<t>The Aland Islands belong to Finland and they are situated between Finland and Sweden.</t>
<h>Aland Islands belong to Finland.</h>
</pair>
<pair id="730" entailment="NO" task="QA">
<t>Other British winners included Robbie Williams, James Blunt, the animated group Gorillaz and dance duo The Chemical Brothers.</t>
<h>Robbie Williams sang with the animated group Gorillaz.</h>
</pair>
<pair id="736" entailment="NO" task="QA">
<t>Jobs has convinced the Apple board to second the computer company's award-winning design team to work for IKEA, and in a unique licensing agreement, the results will bear the Apple logo.</t>
<h>Ikea is a computer company.</h>
</pair>
<pair id="737" entailment="NO" task="QA">
<t>De Klerk was Deputy President of South Africa during the presidency of Nelson Mandela until 1996.</t>
<h>Nelson Mandela was the Deputy President of South Africa.</h>
</pair>
<pair id="740" entailment="NO" task="QA">
<t>The Brandenburg Gate plays a highly symbolic role in the German history.</t>
<h>The Brandenburg Gate is in Germany.</h>
</pair>
<pair id="743" entailment="YES" task="QA">
<t>We at Funai Pty Ltd. are also a small business that has been through the same IT pains as you're probably going through.</t>
<h>The Funai is a small business.</h>
</pair>
<pair id="750" entailment="YES" task="QA">
<t>The Zulu are an African ethnic group of about 11 million people who live mainly in KwaZulu-Natal Province, South Africa.</t>
<h>The Zulus live in Kwazulu-Natal Province.</h>
</pair>
<pair id="752" entailment="YES" task="QA">
<t>Toyota Ireland, through its Eurocare programme, provides owners of both new and up to 3 year old Toyota models with the peace of mind of a comprehensive roadside assistance service.</t>
<h>Eurocare is a programme of roadside assistance service.</h>
</pair>
<pair id="754" entailment="NO" task="QA">
<t>During the attack of the Bay of Pigs, the 1,300 men were let down by U.S. forces because President Kennedy called off the backup planes that were planned to help in the invasion.</t>
<h>The Bay of Pigs invasion took place in 1300.</h>
</pair>
<pair id="761" entailment="NO" task="QA">
<t>Delaware Cadillac was founded in 1916, with its original location at the current site of MBNA world headquarters.</t>
<h>Cadillac was founded in 1916.</h>
</pair>
<pair id="762" entailment="NO" task="QA">
<t>If they could control the US, their new and improved Tower of Babel would become a reality.</t>
<h>The US built the Tower of Babel.</h>
</pair>
<pair id="767" entailment="YES" task="QA">
<t>Brandenburg Gate is one of Berlin's best known landmarks and is now regarded as one of the greatest symbols of German unity.</t>
<h>Brandenburg Gate is in Berlin.</h>
</pair>
<pair id="769" entailment="NO" task="QA">
<t>Diego Armando Maradona is the newest stadium of Buenos Aires city, built at La Paternal neighbourhood, named after football star Diego Maradona , home to Argentinos Juniors football (soccer) team.</t>
<h>Diego Armando Maradona is the Juniors football team.</h>
</pair>
<pair id="774" entailment="NO" task="QA">
<t>The Apollo 8 spacecraft has taken its crew of three astronauts safely into orbit around the Moon, the first manned space mission to achieve the feat.</t>
<h>Eight astronauts have been on the moon.</h>
</pair>
<pair id="775" entailment="NO" task="QA">
<t>We are located on the MIT campus, and offer quality retail bookselling to both the MIT community and the public at large.</t>
<h>MIT is a retail bookshop.</h>
</pair>
<pair id="779" entailment="YES" task="QA">
<t>The first flush toilet or water-closet was invented by Sir John Harrington in 1596.</t>
<h>The first flush toilet was invented in 1596.</h>
</pair>
<pair id="781" entailment="YES" task="QA">
<t>Only three buildings were wrapped by Christo: The Kunsthalle Berne, 1968, The Museum of Contemporary Art, Chicago, 1969 and The Wrapped Reichstag, Berlin, 1995, which is the third and last wrapped building -- it was initiated in 1961 first and then again in 1971. In 1971 the Valley Curtain was already well underway, and was not a wrapping.</t>
<h>The Museum of Contemporary Art, Chicago, was wrapped by Christo.</h>
</pair>
<pair id="793" entailment="YES" task="QA">
<t>The FARC is an 18,000-strong guerrilla force that controls large territories in Colombia. Its demands revolve around issues of social welfare, economic development, agrarian and judiciary reform and reorganization of the military.</t>
<h>The FARC is a guerrilla force.</h>
</pair>
<pair id="795" entailment="NO" task="QA">
<t>Laboring side by side on the outer hull of the station's crew quarters, Vladimir Dezhurov and Mikhail Turin mounted science packages and two Eastman Kodak Co. placards while U.S. astronaut Frank Culbertson looked on from inside the complex.</t>
<h>Vladimir Dezhurov is a U.S. astronaut.</h>
</pair>
<pair id="797" entailment="YES" task="QA">
<t>Genghis Khan died in 1227 and two years later his son Ogodei was proclaimed Great Khan.</t>
<h>Genghis Khan died in 1227.</h>
</pair>
<pair id="800" entailment="NO" task="QA">
<t>Socrates is a software application for the Macintosh computer developed at the University of Texas at Austin.</t>
<h>Socrates developed the Macintosh computer.</h>
</pair>
<pair id="1" entailment="YES" task="SUM">
<t>The news comes as doctors in Hong Kong warned that people who survive Sars may suffer permanent lung damage and may suffer a relapse.</t>
<h>Those who recovered from Sars might have permanent lung damage.</h>
</pair>
<pair id="6" entailment="YES" task="SUM">
<t>Arizona has won 38 straight against the Cougars, who have not earned a victory in the series since a 65-63 overtime triumph at Pullman on January 30, 1986.</t>
<h>The Cougars have not won in the series since a 65-63 overtime triumph on January 30, 1986.</h>
</pair>
<pair id="7" entailment="NO" task="SUM">
<t>Changes in the cell-cycle and apoptotic machineries, or in the signalling pathways that control them allow cancer cells to escape the normal control of cell proliferation and cell death.</t>
<h>The altered cellular networks of molecular pathways sustain cancer cell growth and make them resistant to certain therapies.</h>
</pair>
<pair id="13" entailment="NO" task="SUM">
<t>The debt load has hamstrung Trump's attempts to expand his Trump Marina, Trump Taj Mahal and Trump Plaza casinos in Atlantic City.</t>
<h>The company would expand Trump Taj Mahal.</h>
</pair>
<pair id="14" entailment="YES" task="SUM">
<t>The 73-year-old Rather, whose 24 years as anchor is the longest tenure in the most coveted position in broadcast news, will remain as a correspondent for &quot;60 Minutes&quot; and will handle other assignments.</t>
<h>Rather has served the longest tenure at the helm of network broadcast.</h>
</pair>
<pair id="18" entailment="NO" task="SUM">
<t>Monday, when the hearings begin, the Palestinians will hold their demonstration during the same hours, and a 25-person counter-demonstration by Israelis and Jews will take place.</t>
<h>Israelis will demonstrate and a counter-demonstration of 25 Palestinians will be permitted as well.</h>
</pair>
<pair id="19" entailment="YES" task="SUM">
<t>Named for the Inuit goddess who created the sea creatures of the Arctic, Sedna lies more than three times farther from the sun than Pluto.</t>
<h>The object has been named Sedna after the Inuit goddess credited with creating the sea creatures of the Arctic.</h>
</pair>
<pair id="20" entailment="YES" task="SUM">
<t>The Genesis space capsule and its precious cargo, billions of particles from the sun, crashed into the Utah desert Wednesday in a last-minute bungling of a near-flawless, three-year scientific odyssey.</t>
<h>The Genesis capsule plunged into the ground.</h>
</pair>
<pair id="22" entailment="NO" task="SUM">
<t>Second seed Roddick double-faulted on break point in the fifth game to let the first set slip and, after twice failing to convert from 0-40, was soon two sets down.</t>
<h>Roddick hit back from two sets down.</h>
</pair>
<pair id="26" entailment="YES" task="SUM">
<t>Curt Schilling worked six innings of four-hit ball and Bellhorn added two RBI, as Sox grabbed a two-games-to-none lead in the 2004 World Series with a 6-2 victory over the St. Louis Cardinals.</t>
<h>The Red Sox lead the World Series two games to none after a 6-2 victory.</h>
</pair>
<pair id="30" entailment="NO" task="SUM">
<t>UN Secretary of State Kofi Annan is in Sri Lanka amid tension between the government and rebels that threatens to undermine tsunami relief efforts.</t>
<h>Tensions between government and rebels in the two countries worst hit by the tsunami disaster threaten to undermine aid efforts.</h>
</pair>
<pair id="33" entailment="NO" task="SUM">
<t>Author Alan Hollinghurst's novel, &quot;The Line of Beauty&quot;, a tale of a young, gay man dazzled by drugs, power and money in Margaret Thatcher's London, today won Britain's most prestigious literary award.</t>
<h>A book about a gay man with HIV in Thatcher's Britain won.</h>
</pair>
<pair id="34" entailment="YES" task="SUM">
<t>Ukraine's election commission declared the Kremlin-backed prime minister, Viktor Yanukovych, the winner of the country's bitterly disputed presidential election, sharpening a crisis sparked by the opposition candidate's allegations that the vote was fraudulent.</t>
<h>Election officials declared Prime Minister Viktor Yanukovych the winner.</h>
</pair>
<pair id="35" entailment="NO" task="SUM">
<t>Still, violence continued: Insurgents killed five U.S. soldiers, set off a suicide car bomb that killed four Iraqi policemen in Baghdad and targeted more polling sites across the country.</t>
<h>Five US soldiers were killed, and at least 10 Iraqis died in Baghdad.</h>
</pair>
<pair id="38" entailment="NO" task="SUM">
<t>Considering the amount of rain that soaked Riviera, Campbell didn't expect to complete his second round Friday in the Nissan Open.</t>
<h>Campbell finished his second round Friday.</h>
</pair>
<pair id="42" entailment="YES" task="SUM">
<t>For the year, the Dow rose 3 percent, while the S&amp;P 500 index added 9 percent.</t>
<h>For the year, the Dow gained 3 percent, the S&amp;P rose 9 percent.</h>
</pair>
<pair id="51" entailment="NO" task="SUM">
<t>Richard Lennon, named to replace Cardinal Bernard Law until a new leader is named for the Archdiocese of Boston, faces a church in turmoil.</t>
<h>The pope named Bishop Richard Lennon to fill in for Law.</h>
</pair>
<pair id="53" entailment="NO" task="SUM">
<t>Michael Moore's anti-Bush documentary Fahrenheit 9/11 has won best film at the US People's Choice Awards, voted for by the US public.</t>
<h>Filmmaker Michael Moore was all smiles after winning top honors at the People's Choice Awards.</h>
</pair>
<pair id="56" entailment="NO" task="SUM">
<t>Commandos stormed a school Friday in southern Russia and battled separatist rebels holding hundreds of hostages as crying children, some naked and covered in blood, fled the building through explosions and gunfire.</t>
<h>Women escaping the building were seen fainting and were carried away on stretchers.</h>
</pair>
<pair id="78" entailment="YES" task="SUM">
<t>Joachim Johansson held off a dramatic fightback from defending champion Andy Roddick, to reach the semi-finals of the US Open on Thursday night.</t>
<h>Defending champion Andy Roddick took on Joachim Johansson.</h>
</pair>
<pair id="79" entailment="NO" task="SUM">
<t>Prime Minister Paavo Lipponen said yesterday that it was too early to say whether it was a terrorist organisation or a single person acting alone, but added the bomb was &quot;built to cause maximum damage&quot;.</t>
<h>Prime Minister Paavo Lipponen said the government was investigating whether the attack may have been linked to terrorism.</h>
</pair>
<pair id="80" entailment="YES" task="SUM">
<t>The holy Shiite city south of Baghdad was ravaged by fighting Thursday and Friday between American forces and radical cleric Muqtada al-Sadr's Mahdi Army militia that left scores dead.</t>
<h>Al-Sadr's Mehdi Army militia and U.S. forces have been fighting.</h>
</pair>
<pair id="82" entailment="YES" task="SUM">
<t>Long-distance telephone company MCI Inc. on Friday touted its $6.75 billion deal to be bought by Verizon Communications Inc., but said it would thoroughly analyze a revised $8 billion bid by Qwest Communications International Inc.</t>
<h>MCI said it would thoroughly review the Qwest offer.</h>
</pair>
<pair id="91" entailment="NO" task="SUM">
<t>The model for the new network is an existing system in the Pacific, which was established in 1965 and now provides early tsunami warnings to 26 nations.</t>
<h>The key is laying the foundation for an Indian Ocean tsunami early warning system.</h>
</pair>
<pair id="93" entailment="YES" task="SUM">
<t>The BBC has apologised for incorrectly broadcasting figures which suggested more Iraqi civilians had been killed by coalition and Iraqi forces than by insurgents.</t>
<h>The BBC apologises over Iraqi figures.</h>
</pair>
<pair id="94" entailment="YES" task="SUM">
<t>California's Supreme Court has rejected a request from the state's attorney general to stop gay weddings and declare invalid over 3,400 same-sex marriages.</t>
<h>California's Attorney General asked the state Supreme Court to halt any further gay marriages.</h>
</pair>
<pair id="99" entailment="NO" task="SUM">
<t>After meeting officials from groups including Hamas and Islamic Jihad,  Palestinian Prime Minister Ahmed Qurei said commanders had agreed on a plan to ensure security and order.</t>
<h>Qureia met in Gaza with the heads of Palestinian factions.</h>
</pair>
<pair id="101" entailment="NO" task="SUM">
<t>Rescuers using shovels, high-tech cameras and their bare hands to search the rubble of a California mudslide found the bodies of three children and a woman before dawn Wednesday, bringing the death toll to 10.</t>
<h>The bodies of a mother and three young children were pulled from the rubble.</h>
</pair>
<pair id="104" entailment="NO" task="SUM">
<t>After just four days on the job: Wally Backman was fired Friday as manager of the Arizona Diamondbacks because of two arrests and financial problems he kept from the team.</t>
<h>Backman filed for bankruptcy.</h>
</pair>
<pair id="106" entailment="NO" task="SUM">
<t>U.S. helicopters rescued dozens of desperate and weak tsunami survivors Monday as the American military relief operation reached out to remote areas of Indonesia with cartons of food and water.</t>
<h>Indonesian helicopters brought much-needed supplies.</h>
</pair>
<pair id="111" entailment="YES" task="SUM">
<t>About 1.75 million Palestinians are eligible to cast ballots in the election tomorrow to replace Palestinian Authority President Yasser Arafat, the president of the Palestinian Authority who died Nov. 11.</t>
<h>Palestinians are eligible to vote.</h>
</pair>
<pair id="112" entailment="YES" task="SUM">
<t>The fourth quarter's performance was weaker than the 3.5% growth rate some economists were predicting and was the slowest since the beginning of 2003.</t>
<h>The fourth quarter's performance was weaker than the growth rate economists were predicting.</h>
</pair>
<pair id="116" entailment="NO" task="SUM">
<t>Employers created 144,000 new payroll jobs in August as the unemployment rate dipped to 5.4 percent, a modest improvement over the 5.5 percent jobless rate in July, the Labor Department reported Friday.</t>
<h>The Labor Department raises the new-job number.</h>
</pair>
<pair id="117" entailment="NO" task="SUM">
<t>The film, which teams Ben Stiller, Robert De Niro, Barbra Streisand  and Dustin Hoffman, has grossed more than $163 million during its 12-day run, according to studio estimates.</t>
<h>The comedy sequel reunites Ben Stiller and Robert De Niro.</h>
</pair>
<pair id="118" entailment="NO" task="SUM">
<t>Employers created 144,000 new payroll jobs in August as the unemployment rate dipped to 5.4 percent, a modest improvement over the 5.5 percent jobless rate in July, the Labor Department reported Friday.</t>
<h>The Labor Department reported that the average hourly wage rose.</h>
</pair>
<pair id="121" entailment="NO" task="SUM">
<t>Israeli helicopters shot two missiles at a car driving through the Gaza Strip on Wednesday, killing three people, Palestinian security sources said.</t>
<h>Three militants from the Islamic Jihad group were killed when Israeli helicopters fired missiles at a car in the Gaza Strip.</h>
</pair>
<pair id="124" entailment="YES" task="SUM">
<t>That was up from 3 percent in 2003 and marked the best showing since 1999, when the economy grew by 4.5 percent.</t>
<h>That was up from 3% in 2003 and marked the best showing since 1999, when the growth was 4.5%.</h>
</pair>
<pair id="125" entailment="NO" task="SUM">
<t>Since the start of the 2003 season, New England has won 19 of 20 games against teams that finished the season with a winning record.</t>
<h>New England simply doesn't lose.</h>
</pair>
<pair id="126" entailment="NO" task="SUM">
<t>Hurricane Frances destroyed more of the citrus crop in some places in Florida than Hurricane Charley did three weeks ago, the state's agriculture commissioner said on Tuesday.</t>
<h>Initial reports of destruction did not rival the estimated $7.4 billion in insured damage caused by Hurricane Charley in southwest Florida three weeks ago.</h>
</pair>
<pair id="127" entailment="YES" task="SUM">
<t>Insurgents in Iraq killed five U.S. soldiers and attacked polling centers Friday in persistent violence ahead of Sunday's elections.</t>
<h>Insurgents have attacked US troops and polling stations.</h>
</pair>
<pair id="129" entailment="YES" task="SUM">
<t>In one of the latest attacks, a US soldier on patrol was killed by a single shot from a sniper in northern Baghdad, the military said yesterday.</t>
<h>A sniper killed a U.S. soldier on patrol in Baghdad with a single shot.</h>
</pair>
<pair id="130" entailment="NO" task="SUM">
<t>Another winter blast covered California with rain and snow Saturday morning as residents in waterlogged areas, still recovering from wildfires, braced for flash flooding and mudslides.</t>
<h>Heavy rain fell Friday in southern communities where waterlogged areas, still recovering from wildfires, braced for flash flooding and mudslides.</h>
</pair>
<pair id="139" entailment="YES" task="SUM">
<t>The Bills now appear ready to hand the reins over to one of their two-top picks from a year ago in quarterback J.P. Losman, who missed most of last season with a broken leg.</t>
<h>The Bills plan to give the starting job to J.P. Losman.</h>
</pair>
<pair id="140" entailment="NO" task="SUM">
<t>Childress led all players with 26 points and nine rebounds and scored 10 points in a five-minute second-half stretch as the Cardinal put the game away.</t>
<h>Childress was the reluctant hero, even after 26 points, nine rebounds, two blocks, three steals and three assists.</h>
</pair>
<pair id="149" entailment="YES" task="SUM">
<t>Stocks rallied for a second session Thursday, boosted by falling oil prices and ongoing relief that the presidential election has passed without incident.</t>
<h>The falling oil prices had a positive impact on stocks.</h>
</pair>
<pair id="150" entailment="NO" task="SUM">
<t>New voters also are less likely to be Republicans (27 percent, compared with 36 percent of repeat voters) and more apt to be liberals (28 percent vs. 17 percent).</t>
<h>Among likely voters in this survey, 36 percent are Democrats.</h>
</pair>
<pair id="157" entailment="YES" task="SUM">
<t>The child molestation case against Michael Jackson is finally ready for a trial that promises to be like no other.</t>
<h>The Jackson trial promises to be like no other.</h>
</pair>
<pair id="159" entailment="YES" task="SUM">
<t>Employers created 144,000 new payroll jobs in August as the unemployment rate dipped to 5.4 percent, a modest improvement over the 5.5 percent jobless rate in July, the Labor Department reported Friday.</t>
<h>The August jobless rate dipped a bit.</h>
</pair>
<pair id="160" entailment="YES" task="SUM">
<t>A study of 16,466 female nurses ages 70 to 81 found that even women who walked a leisurely 1.5 hours a week did better on tests of mental function than less active women.</t>
<h>A study of women showed those who did more exercise scored better on mental agility tests.</h>
</pair>
<pair id="167" entailment="NO" task="SUM">
<t>Analysts surveyed by Thomson First Call were looking for the company to post earnings of 38 cents per share on sales of $12.81 billion in the latest period.</t>
<h>The company beat the estimate carried by analysts surveyed by Thomson First Call.</h>
</pair>
<pair id="174" entailment="YES" task="SUM">
<t>Even as both sides appeared to make conciliatory moves, 11 militants and six army soldiers were killed in a four-hour gun battle in Indian-administered Kashmir.</t>
<h>A gun battle killed 17 people in Indian-administered Kashmir.</h>
</pair>
<pair id="177" entailment="YES" task="SUM">
<t>The average price of a gallon of gasoline has jumped a nickel over the past two weeks and is back near the record high set earlier this year, according to a national survey released Sunday.</t>
<h>Gas prices jumped 5 cents a gallon over the last two weeks.</h>
</pair>
<pair id="183" entailment="NO" task="SUM">
<t>The announcement at NASA headquarters in Washington confirmed decades of mounting evidence that water once flowed in abundance on Mars, now a frigid and dry planet pocked with craters.</t>
<h>The surface of Mars once was &quot;drenched&quot; in water that could have supported life forms.</h>
</pair>
<pair id="184" entailment="NO" task="SUM">
<t>President Bush briefly and vaguely alluded to stem-cell research and cloning during his State of the Union address, instigating much speculation on what to expect in 2005.</t>
<h>President Bush blatantly ignored the topic of embryonic stem-cell research in his recent State of the Union address.</h>
</pair>
<pair id="185" entailment="YES" task="SUM">
<t>Yasser Arafat has lapsed into a coma in a French hospital, a senior Palestinian official said Thursday, a day after the Palestinian leader was rushed to intensive care following a sharp deterioration in his health.</t>
<h>Arafat was taken into intensive care where, according to a Palestinian official, he lapsed into a coma.</h>
</pair>
<pair id="186" entailment="YES" task="SUM">
<t>Women with the poorest DNA repair capacity had a breast cancer risk three times greater than women with the best DNA repair capacity.</t>
<h>Deficiencies in the ability to repair DNA add to cancer development.</h>
</pair>
<pair id="188" entailment="YES" task="SUM">
<t>Tokyo stocks fell Friday morning as investors cautiously awaited key events including a series of earnings reports from major Japanese companies later in the day.</t>
<h>Tokyo stocks slipped early Friday.</h>
</pair>
<pair id="194" entailment="NO" task="SUM">
<t>Cloning Professor Ian Wilmut and a team of scientists from Kings College London will clone early stage embryos in the hope of finding new treatments for motor neurone disease.</t>
<h>Scientists will harvest the embryos for stem cells in a quest to understand the causes and find a new treatment for motor neurone disease.</h>
</pair>
<pair id="196" entailment="NO" task="SUM">
<t>Vice President Dick Cheney yesterday defended the administration's budget plan against Democratic criticism that Bush is seeking steep cuts in scores of federal programs because he is unwilling to roll back first-term tax cuts.</t>
<h>Bush is seeking large cuts in domestic spending to lower the deficit.</h>
</pair>
<pair id="199" entailment="NO" task="SUM">
<t>Microsoft Corp., on Thursday, posted higher quarterly earnings as revenue rose 12 percent, but its shares fell after the world's largest software market said current quarter sales would fall below Wall Street expectations.</t>
<h>Microsoft's forward-looking figures remained in line with expectations.</h>
</pair>
<pair id="202" entailment="NO" task="SUM">
<t>Dozens of gay and lesbian couples arrived in this rural town Friday to get married after a county clerk announced she would grant marriage licenses to same-sex couples, but the offer was soon revoked.</t>
<h>The mayor announced he would allow gay nuptials.</h>
</pair>
<pair id="206" entailment="NO" task="SUM">
<t>Microsoft Corp., on Thursday, posted higher quarterly earnings as revenue rose 12 percent, but its shares fell after the world's largest software market said current quarter sales would fall below Wall Street expectations.</t>
<h>Microsoft said that earnings for its latest quarter beat expectations.</h>
</pair>
<pair id="210" entailment="NO" task="SUM">
<t>A victory over the Philadelphia Eagles next week would give the New England Patriots three Super Bowl championships in four seasons.</t>
<h>The New England Patriots have won three Super Bowls in the last four seasons.</h>
</pair>
<pair id="211" entailment="YES" task="SUM">
<t>Hurricane Katrina slammed this legendary Gulf Coast city Monday, flooding historic streets, damaging buildings such as the iconic Superdome and disrupting nearby oil production, before the weakened storm saturated areas across the South.</t>
<h>Hurricane Katrina slammed ashore Monday.</h>
</pair>
<pair id="217" entailment="NO" task="SUM">
<t>Employers created 144,000 new payroll jobs in August as the unemployment rate dipped to 5.4 percent, a modest improvement over the 5.5 percent jobless rate in July, the Labor Department reported Friday.</t>
<h>The Labor Department said this sector has added nearly 1 of every 5 of the new jobs created during the last 12 months.</h>
</pair>
<pair id="220" entailment="NO" task="SUM">
<t>Israeli helicopters fired two missiles in separate attacks on a Palestinian refugee camp on Wednesday, killing four people in a stepped-up campaign the army says is aimed at rooting out militants in the Gaza Strip.</t>
<h>Palestinian militants were killed while trying to infiltrate the Gaza Strip.</h>
</pair>
<pair id="221" entailment="YES" task="SUM">
<t>Liquid methane rain pelts Saturn's largest moon, Titan, and feeds rivers, lakes and seas that carve the surface like water does on Earth, images from a space probe show.</t>
<h>Methane rain appears to be supplying rivers and lakes on the surface of Saturn's biggest moon.</h>
</pair>
<pair id="223" entailment="NO" task="SUM">
<t>A July 31 bombing at Hebrew University in Jerusalem killed nine people, including five Americans.</t>
<h>A bomb in a Hebrew University cafeteria July 31 killed the five Americans and four Israelis.</h>
</pair>
<pair id="229" entailment="YES" task="SUM">
<t>The deal comes two weeks after another Baby Bell, SBC Communications (Research), agreed to pay $16 billion in cash and stock for AT&amp;T (Research).</t>
<h>The deal comes two weeks after a $16 billion deal was reached between AT&amp;T Corp. and SBC Communications Inc.</h>
</pair>
<pair id="230" entailment="NO" task="SUM">
<t>Israeli security forces seized large amounts of cash from four Palestinian bank branches Wednesday, saying much of the money was sent by Iran, Syria and Lebanese Hezbollah guerrillas to fund Palestinian militants.</t>
<h>The forces took millions of shekels in cash from the bank.</h>
</pair>
<pair id="231" entailment="YES" task="SUM">
<t>Befitting a young group, new voters have lower incomes, are less educated and are far more likely to be single than other voters.</t>
<h>New voters are younger.</h>
</pair>
<pair id="236" entailment="NO" task="SUM">
<t>Orbach, best known for his long-running role as Detective Lennie Briscoe on Law &amp; Order has died.</t>
<h>Orbach, who achieved his widest fame as wisecracking Detective Lennie Briscoe on 'Law &amp; Order,' died.</h>
</pair>
<pair id="237" entailment="NO" task="SUM">
<t>One of seven people killed in an explosion at a busy shopping centre near Helsinki was suspected to have carried out the attack, police have said.</t>
<h>The teenage bomber behind a blast was one of the seven people who died.</h>
</pair>
<pair id="248" entailment="NO" task="SUM">
<t>The vehicles were stranded about 4 a.m. in 3 to 4 feet of snow on a 15-mile stretch of Highway 18 between Snow Valley ski resort and Big Bear dam, said Tracey Martinez.</t>
<h>The snow storm on Highway 18 caused vehicles to slide on the roadway.</h>
</pair>
<pair id="256" entailment="NO" task="SUM">
<t>Quarterback Donovan McNabb was every bit Quarterback Tom Brady's equal for 48 passes Sunday night, throwing for 357 yards and three touchdowns in his Super Bowl debut for the Philadelphia Eagles.</t>
<h>McNabb's 357 yards were the best postseason game of his career.</h>
</pair>
<pair id="258" entailment="NO" task="SUM">
<t>Foreign aid workers will have to take military escorts to areas of Indonesia's tsunami-stricken Aceh province deemed unsafe, but troops for such escorts may be in short supply, the Indonesian military said Thursday.</t>
<h>Many parts of tsunami-battered Aceh province were not safe for the military.</h>
</pair>
<pair id="259" entailment="YES" task="SUM">
<t>They also come amid warnings from the Indonesian military that areas of tsunami-battered Aceh province may not be safe for aid workers.</t>
<h>The military has warned aid workers that some regions are not safe.</h>
</pair>
<pair id="267" entailment="YES" task="SUM">
<t>Continuous tremors rocked Mount St. Helens for 90 minutes overnight, geologists reported Monday, and that sustained activity foretells what could be a volcanic eruption within the next few minutes or months.</t>
<h>Tremors lasted 90 minutes Sunday night.</h>
</pair>
<pair id="273" entailment="YES" task="SUM">
<t>U.S. officials have been warning for weeks of possible terror attacks against U.S. interests in East Africa, particularly Kenya.</t>
<h>The United States has warned a number of times of possible terrorist attacks in East Africa, specifically Kenya.</h>
</pair>
<pair id="279" entailment="YES" task="SUM">
<t>The case of the State of California vs. Michael Jackson is finally ready for a trial that promises to be like no other.</t>
<h>The case against Michael Jackson is ready for a trial.</h>
</pair>
<pair id="280" entailment="YES" task="SUM">
<t>Five U.S. soldiers were killed in the capital and insurgents blasted polling stations across the country.</t>
<h>Five US soldiers were killed.</h>
</pair>
<pair id="285" entailment="YES" task="SUM">
<t>Bush's top election lawyer resigned from the campaign Wednesday after it was revealed that he also was advising Veterans for Truth, a group airing TV ads attacking Kerry's war record and anti-war activism.</t>
<h>One of Bush's election lawyers also advises a group running ads against Kerry.</h>
</pair>
<pair id="287" entailment="NO" task="SUM">
<t>Once a Category 4 hurricane with winds of 145 mph, Frances slowed and weakened to a Category 2 storm as it neared Florida.</t>
<h>After hitting the Florida coast the storm lost some of its power.</h>
</pair>
<pair id="292" entailment="NO" task="SUM">
<t>A controversial film directed by the actor Mel Gibson has been criticised by some Jewish groups who claim it blames Jews for the death of  Jesus.</t>
<h>A controversial film directed by the actor Mel Gibson which depicts the Crucifixion has opened.</h>
</pair>
<pair id="294" entailment="NO" task="SUM">
<t>Bob Geldof and Ultravox singer Midge Ure are teaming up to re-record the song 20 years after the original topped charts around the world, with proceeds going to famine relief in Ethiopia and Sudan.</t>
<h>Midge Ure said Dominic Mohan approached him and Bob Geldof about re-recording the single.</h>
</pair>
<pair id="302" entailment="YES" task="SUM">
<t>More than 3,300 gay couples have married in San Francisco since the new mayor, Gavin Newsom, announced he would allow gay nuptials two weeks ago.</t>
<h>Same-sex marriages have been performed in San Francisco.</h>
</pair>
<pair id="303" entailment="YES" task="SUM">
<t>Dan Rather, one of the United States' most respected news anchormen, has announced he is to retire as the lead of CBS main news programme next year.</t>
<h>One of America's news presenters, Dan Rather, has announced that he is to give up his role as the face of CBS News next year.</h>
</pair>
<pair id="304" entailment="YES" task="SUM">
<t>Juan Manuel Alvarez who also apparently tried to slash his wrists and stab himself after the wreck, was brought to court in what appeared to be a hospital smock and had bandages on his wrists.</t>
<h>Alvarez wore a hospital patient gown and bandages on his wrists.</h>
</pair>
<pair id="328" entailment="NO" task="SUM">
<t>Commissioner Gary Bettman announced Wednesday that players will be locked out starting Thursday, leaving the upcoming season in jeopardy.</t>
<h>Commissioner Gary Bettman voted to officially lock out the players.</h>
</pair>
<pair id="332" entailment="YES" task="SUM">
<t>But this kind of technology would eventually replace transistors, just as they replaced vacuum tubes and vacuum tubes replaced electromagnetic relays, said the HP team.</t>
<h>Transistors replaced vacuum tubes.</h>
</pair>
<pair id="338" entailment="NO" task="SUM">
<t>Palestinian militants resumed rocket and mortar fire at Jewish settlements in Gaza, signaling tough challenges ahead for Abbas and his call for a truce to help revive peace talks aimed at creating a Palestinian state.</t>
<h>Hamas militants fired rockets at Jewish settlements in Gaza.</h>
</pair>
<pair id="352" entailment="YES" task="SUM">
<t>Lleyton Hewitt kept his dream of an Australian Open title alive with a four-set win over Andy Roddick in Friday's second semi-final.</t>
<h>Andy Roddick had lost a four-setter.</h>
</pair>
<pair id="356" entailment="YES" task="SUM">
<t>Investors disappointed with lower-than-expected earnings from Amazon.com Inc. and low productivity gains from U.S. workers pushed stocks lower Thursday, ending Wall Street's three-day string of gains.</t>
<h>Stocks finished lower Thursday.</h>
</pair>
<pair id="366" entailment="YES" task="SUM">
<t>Donald Trump's casino empire filed for Chapter 11 bankruptcy protection after months of negotiations with bondholders over restructuring a crushing debt.</t>
<h>Trump's casino operation has filed for bankruptcy protection due to the accumulation of debt.</h>
</pair>
<pair id="368" entailment="YES" task="SUM">
<t>A report from UNAIDS, the Joint United Nations Program on HIV/AIDS, released on Tuesday, shows the number of adults and children living with HIV reached 39.4 million in 2004.</t>
<h>There is an estimated 39.4 million people living with HIV.</h>
</pair>
<pair id="372" entailment="NO" task="SUM">
<t>Israeli security forces have arrested several Palestinian suspects in the July 31 bombing at Jerusalem's Hebrew University in which nine people, including five Americans, were killed, Israel Radio said Wednesday.</t>
<h>The radio said the suspects were also responsible for a suicide bomb attack March 9 at Jerusalem's Moment Cafe in which 11 Israelis were killed.</h>
</pair>
<pair id="373" entailment="NO" task="SUM">
<t>Club officials, particularly in discussions between Bledsoe and Coach Mike Mularkey last week, afforded the classy veteran the opportunity to consider returning to the team as a backup, and at a reduced salary.</t>
<h>Mularkey offered Bledsoe the chance to remain in Buffalo and serve as Losman's mentor and backup.</h>
</pair>
<pair id="375" entailment="YES" task="SUM">
<t>Hollywood studios said Thursday they will file hundreds of lawsuits later this month against individuals who swap pirated copies of movies over the Internet.</t>
<h>Hollywood studios are to sue people who swap pirated copies of films over the internet.</h>
</pair>
<pair id="378" entailment="YES" task="SUM">
<t>Cate Blanchett won the supporting-actress honor Saturday at the Screen Actors Guild Awards for her role as Katharine Hepburn in the Howard Hughes epic &quot;The Aviator.&quot;</t>
<h>Cate Blanchett won supporting actress for her role as Katharine Hepburn in &quot;The Aviator.&quot;</h>
</pair>
<pair id="380" entailment="YES" task="SUM">
<t>Joachim Johansson held off a dramatic fightback from defending champion Andy Roddick to reach the semi-finals of the US Open on Thursday night.</t>
<h>Andy Roddick lost to Joachim Johansson in a U.S. Open match Thursday.</h>
</pair>
<pair id="387" entailment="YES" task="SUM">
<t>In the Gaza Strip, seven Palestinians were killed by Israeli army fire in two separate incidents Saturday, two days after Palestinian militants killed six Israeli civilians at a Gaza cargo crossing.</t>
<h>Six Israelis were killed in an attack at a Gaza Strip crossing.</h>
</pair>
<pair id="388" entailment="NO" task="SUM">
<t>The original Band Aid featured artists including Duran Duran, U2, Sting and George Michael, selling 3.5 million copies in the UK alone to raise money for the Ethiopia famine.</t>
<h>Many of the original acts, including George Michael, will appear on the new record.</h>
</pair>
<pair id="390" entailment="YES" task="SUM">
<t>Ukraine's election commission declared the Kremlin-backed prime minister, Viktor Yanukovych, the winner of the country's bitterly disputed presidential election, sharpening a crisis sparked by the opposition candidate's allegations that the vote was fraudulent.</t>
<h>The Election Commission announced that Viktor Yanukovich has won Ukraine's presidential election.</h>
</pair>
<pair id="391" entailment="NO" task="SUM">
<t>If Bush wins West Virginia, one of the state's five Republican electors says he might not vote for Bush to protest the president's economic and foreign policies.</t>
<h>Kerry has said he still stands by the vote to give Bush the authority to invade Iraq.</h>
</pair>
<pair id="396" entailment="NO" task="SUM">
<t>Jackson, 46, is set to face trial in late January on 10 charges that include felony conspiracy with 28 overt acts involving child abduction, false imprisonment and extortion.</t>
<h>Jackson is set to face trial in January for allegedly molesting a boy.</h>
</pair>
<pair id="404" entailment="NO" task="SUM">
<t>The White House acknowledged on Monday that Bush's plan to add private accounts to the Social Security retirement system would add tens of billions of dollars to the nation's budget deficit starting in fiscal 2009.</t>
<h>Bush's budget allows younger workers to set up private accounts.</h>
</pair>
<pair id="408" entailment="NO" task="SUM">
<t>Two car bombs explode near a police station outside of Baghdad's Green Zone, killing seven police officers and wounding about 60 others.</t>
<h>A pair of car bombs explode near government offices in Baghdad.</h>
</pair>
<pair id="409" entailment="NO" task="SUM">
<t>The raid Friday on the Abu Hanifa mosque left three people dead and was followed by a wave of attacks in several parts of Baghdad.</t>
<h>The raid just after Friday prayers left three people dead.</h>
</pair>
<pair id="419" entailment="YES" task="SUM">
<t>Yasser Arafat has lapsed into a coma in a French hospital, a senior Palestinian official said Thursday, a day after the Palestinian leader was rushed to intensive care following a sharp deterioration in his health.</t>
<h>Arafat was taken to intensive care after his condition worsened.</h>
</pair>
<pair id="424" entailment="YES" task="SUM">
<t>Microsoft Corp., on Thursday, posted higher quarterly earnings as revenue rose 12 percent, but its shares fell after the world's largest software market said current quarter sales would fall below Wall Street expectations.</t>
<h>Microsoft showed revenue growth.</h>
</pair>
<pair id="436" entailment="NO" task="SUM">
<t>Insurgents exposed the vulnerability of Iraq's security forces again Sunday, killing at least 22 national guardsmen and their driver in a suicide bombing and 10 other people in separate attacks with elections just weeks away.</t>
<h>A suicide bomber blew up his vehicle killing at least 14 people.</h>
</pair>
<pair id="443" entailment="YES" task="SUM">
<t>Asked whether economic conditions or terrorism would be more important to their vote this fall, 65% in the survey said economic conditions, and only 26% said terrorism.</t>
<h>A majority of voters said the economy was more important to their vote than terrorism.</h>
</pair>
<pair id="445" entailment="NO" task="SUM">
<t>Visiting the Pakistani capital, the American Assistant Secretary of State for South Asia, Christina Rocca, praised Pakistan for its contribution to the US-led war on terrorism.</t>
<h>Assistant Secretary of State met with Pakistani officials to discuss the global war on terror.</h>
</pair>
<pair id="450" entailment="NO" task="SUM">
<t>The chip will run at speeds of greater than 4 GHz, the firms said.</t>
<h>Cell is said to run at clock speeds greater than 4 gigahertz.</h>
</pair>
<pair id="456" entailment="NO" task="SUM">
<t>Saturn's moon Titan is covered by &quot;dirty&quot; ice ridges and seas of liquid natural gas, a team of scientists said on Friday after a week of research into data from the space probe Huygens.</t>
<h>Rain feeds river channels on the surface of Saturn's moon Titan, images from the Huygens probe show.</h>
</pair>
<pair id="462" entailment="NO" task="SUM">
<t>Kerry said Wednesday night that Bush bears responsibility for a misguided war in Iraq, lost jobs at home and mounting millions without health care.</t>
<h>Kerry said 5 million people had lost their health care.</h>
</pair>
<pair id="463" entailment="NO" task="SUM">
<t>Temporary help firms added 32,000 and education and health care services gained 13,000 jobs last month.</t>
<h>Service industries such as education and health care added 46,000 jobs.</h>
</pair>
<pair id="468" entailment="YES" task="SUM">
<t>The death toll of a fire that roared through a packed Buenos Aires nightclub climbed on Friday to at least 175, with more than 700 injured as young revellers stampeded to reach locked exit doors.</t>
<h>At least 174 had been killed and more than 410 people injured.</h>
</pair>
<pair id="470" entailment="NO" task="SUM">
<t>Deputy state department spokesman Adam Ereli said the US had long assumed that North Korea had a nuclear capability, and stressed the importance of the six-party talks.</t>
<h>The US has said it hopes to persuade North Korea to return to multi-party talks.</h>
</pair>
<pair id="471" entailment="NO" task="SUM">
<t>Exhausted survivors of southern Asia's giant earthquake and tsunami combed the rubble for food and belongings Tuesday as officials stepped up efforts to identify and bury the dead, whose numbers topped 60,000.</t>
<h>Survivors still wandered amid rubble looking for food that had not arrived.</h>
</pair>
<pair id="475" entailment="YES" task="SUM">
<t>A 100-foot diameter asteroid will pass within 26,500 miles of Earth, the closest-ever brush on record by a space rock, NASA astronomers said.</t>
<h>An asteroid with a diameter of 100 feet will pass close by Earth, astronomers said.</h>
</pair>
<pair id="483" entailment="YES" task="SUM">
<t>Former South African president Nelson Mandela has criticised US President George W. Bush over Iraq, saying the sole reason for a possible US-led attack would be to gain control of Iraqi oil.</t>
<h>Former South African President Nelson Mandela aimed criticism at President Bush.</h>
</pair>
<pair id="485" entailment="YES" task="SUM">
<t>Insurgent attacks on pipelines have brought oil exports from southern Iraq to a complete halt, a senior oil official said Monday, part of a rebel campaign to undermine the nation's post-war reconstruction efforts.</t>
<h>Insurgents have launched attacks on Iraq's oil industry.</h>
</pair>
<pair id="486" entailment="YES" task="SUM">
<t>US rounds up 400 Saddam diehards as group claims anti-US attacks in Iraq.</t>
<h>US rounded up 400 people in Iraq.</h>
</pair>
<pair id="488" entailment="YES" task="SUM">
<t>A jammed flood gate forced the temporary evacuation of hundreds of people who live downstream from Lake Manatee as the swollen reservoir threatened to burst its banks following torrential rains.</t>
<h>Hundreds of people living downstream from a lake evacuated.</h>
</pair>
<pair id="491" entailment="NO" task="SUM">
<t>The original Band Aid featured artists including Duran Duran, U2, Sting and George Michael, selling 3.5 million copies in the UK alone to raise money for the Ethiopia famine.</t>
<h>The first Band Aid record was recorded in 1984 and featured artists including Duran Duran, U2, and George Michael.</h>
</pair>
<pair id="494" entailment="NO" task="SUM">
<t>Two car bombs explode near a police station outside of Baghdad's Green Zone, killing seven police officers and wounding about 60 others.</t>
<h>60 people are killed when a car bomb explodes near a police station in Baghdad.</h>
</pair>
<pair id="498" entailment="YES" task="SUM">
<t>American commanders moved their oversight of air operations in the region on Monday from here to a similar command center the U.S. built at the al-Udeid base in Qatar shortly before the Iraq war.</t>
<h>The US military moved its air command centre to the al-Udeid air base in Qatar.</h>
</pair>
<pair id="506" entailment="YES" task="SUM">
<t>Kerry said Bush lied to Nevadans about his Republican administration's determination to build a nuclear waste dump at Yucca Mountain.</t>
<h>Kerry says Bush lied about Yucca Mt.</h>
</pair>
<pair id="507" entailment="YES" task="SUM">
<t>A militant group beheaded three Iraqi Kurdish hostages, showing the killings in a videotape posted on a Web site yesterday, while another group announced that it had kidnapped at least 15 Iraqi National Guardsmen.</t>
<h>A group claimed to have kidnapped 15 members of the Iraqi National Guard.</h>
</pair>
<pair id="508" entailment="YES" task="SUM">
<t>U.S. troops went on the offensive from the gates of Baghdad to the Syrian border Tuesday, pounding Sunni insurgent positions from the air and supporting Iraqi soldiers in raids on mosques suspected of harboring extremists.</t>
<h>Iraqi forces, backed by U.S. soldiers, launched a series of raids on mosques.</h>
</pair>
<pair id="509" entailment="YES" task="SUM">
<t>On Monday Pakistan Prime Minister Jamali made a 10-minute telephone call to India's Prime Minister Vajpayee in a move Islamabad said had ended an 18-month impasse between the two sides.</t>
<h>Prime Minister Jamali of Pakistan called his Indian counterpart, Vajpayee.</h>
</pair>
<pair id="511" entailment="NO" task="SUM">
<t>Roger Federer posted a huge win in the howling wind, beating two-time champion Andre Agassi 6-3, 2-6, 7-5, 3-6, 6-3 Thursday in a U.S. Open quarterfinal match suspended the previous night because of rain.</t>
<h>Andre Agassi is keen to continue playing despite defeat to Roger Federer in the US Open quarter-finals on Thursday.</h>
</pair>
<pair id="514" entailment="YES" task="SUM">
<t>The leader of Iraq's largest Sunni Arab political party Saturday proposed 15 amendments to the country's draft constitution, one day after Shiite Muslim and Kurdish leaders said they had made their last, best offer.</t>
<h>Shiites and Kurds made what they said was a final offer.</h>
</pair>
<pair id="518" entailment="YES" task="SUM">
<t>U.S. planned job cuts dropped by 15 percent in January and below the 100,000 level for the first time since August 2004, a report said on Tuesday.</t>
<h>U.S. planned job cuts fell in January.</h>
</pair>
<pair id="524" entailment="YES" task="SUM">
<t>The 2004-2005 season was officially canceled yesterday when the hockey team owners and players couldn't agree on what players should be paid.</t>
<h>The season has been cancelled after players and owners failed to agree on a deal.</h>
</pair>
<pair id="526" entailment="NO" task="SUM">
<t>Kerry said Bush lied to Nevadans about his Republican administration's determination to build a nuclear waste dump at Yucca Mountain.</t>
<h>Kerry said the nuclear waste dump issue is important to all Americans, not just Nevada.</h>
</pair>
<pair id="532" entailment="NO" task="SUM">
<t>A study of the United States at war in the past 50 years has picked up one of the main awards at the 2005 Sundance Film Festival in Utah, in the US.</t>
<h>Sundance Institute took over the former Utah/United States Film Festival.</h>
</pair>
<pair id="535" entailment="YES" task="SUM">
<t>In Baghdad, a car bomb exploded late Sunday near a police patrol in the fashionable Jadiriyah district, killing at least six people, including three police officers, and wounding 26 others.</t>
<h>The bomb killed six people, including three policeman.</h>
</pair>
<pair id="537" entailment="YES" task="SUM">
<t>For all last year, business spending on equipment and software grew 13.4%, the largest increase since 1997.</t>
<h>Business spending on equipment and software grew by 13.4 percent.</h>
</pair>
<pair id="540" entailment="NO" task="SUM">
<t>Iraqi forces backed by U.S. soldiers and Marines raided mosques Tuesday in the insurgent stronghold of Ramadi and detained a prominent cleric following fierce clashes that hospital officials said killed at least four people.</t>
<h>Insurgents had repeatedly used mosques as shelters.</h>
</pair>
<pair id="541" entailment="YES" task="SUM">
<t>North and South Korean delegates struggling to hold together a summit on economic co-operation have resumed talks in Pyongyang.</t>
<h>South and North Korea resumed discussions.</h>
</pair>
<pair id="548" entailment="NO" task="SUM">
<t>England has come a long way in improving cancer survival rates in the past 30 years but still does not match up to Europe and the US, a report says.</t>
<h>Overall survival rates were found to be increasing in England, but were still poor compared to Sweden.</h>
</pair>
<pair id="550" entailment="NO" task="SUM">
<t>At an international disaster conference in Kobe, Japan, the U.N. humanitarian chief said the United Nations should take the lead in creating a tsunami early-warning system in the Indian Ocean.</t>
<h>Nations affected by the Asian tsunami disaster have agreed the UN should begin work on an early warning system in the Indian Ocean.</h>
</pair>
<pair id="555" entailment="YES" task="SUM">
<t>Mickelson finished a triumphant week in his second home, winning the FBR Open by five strokes for his largest margin of victory in a PGA Tour event.</t>
<h>Mickelson won the FBR Open by five strokes, the largest margin of victory in his PGA Tour triumphs.</h>
</pair>
<pair id="557" entailment="YES" task="SUM">
<t>A mortar attack north of Baghdad killed four Iraqi national guardsmen and wounded 80 others Tuesday, while a top official from a prominent charity was kidnapped in the Iraqi capital.</t>
<h>On Tuesday, a mortar attack killed four Iraqi guardsmen and injured 80 north of Baghdad.</h>
</pair>
<pair id="569" entailment="YES" task="SUM">
<t>Roger Federer posted a huge win in the howling wind, beating two-time champion Andre Agassi 6-3, 2-6, 7-5, 3-6, 6-3 Thursday in a U.S. Open quarterfinal match suspended the previous night because of rain.</t>
<h>Roger Federer battled past Andre Agassi in five sets.</h>
</pair>
<pair id="571" entailment="NO" task="SUM">
<t>Analysts surveyed by Thomson First Call were looking for the company to post earnings of 38 cents per share on sales of $12.81 billion in the latest period.</t>
<h>SBC reported earnings of 38 cents per share in the latest quarter.</h>
</pair>
<pair id="574" entailment="NO" task="SUM">
<t>The three-day hostage siege at a school in southern Russia ended in chaos and bloodshed Friday, after witnesses said Chechen militants set off bombs and Russian commandos stormed the building.</t>
<h>The hostage takers want the release of Chechen rebels.</h>
</pair>
<pair id="579" entailment="NO" task="SUM">
<t>Saddam Hussein destroyed his chemical and biological weapons after the 1991 Gulf War and dismantled what remained of his mass-destruction weapons programs by 1996, the CIA's top Iraqi weapons adviser reported Wednesday.</t>
<h>Saddam Hussein ended his nuclear programme in 1991, after the Gulf War.</h>
</pair>
<pair id="585" entailment="YES" task="SUM">
<t>The pope entered the hospital for a relapse of the flu and underwent the elective surgery to relieve respiratory problems, Vatical officials said earlier.</t>
<h>The pontiff was struck by a relapse of the flu.</h>
</pair>
<pair id="586" entailment="YES" task="SUM">
<t>The South Asian neighbors have fought two of their three wars over Kashmir, which is divided between India and Pakistan but which both claim in its entirety.</t>
<h>India and Pakistan have fought two of their three wars over Kashmir.</h>
</pair>
<pair id="589" entailment="NO" task="SUM">
<t>Mount St. Helens emitted a large plume of steam on Monday, with fears of an eruption rising as scientists estimated the width of the volcano's crater had expanded by 15 to 30 metres.</t>
<h>After a steam eruption scientists raised the alert level for Mount St. Helens.</h>
</pair>
<pair id="590" entailment="NO" task="SUM">
<t>Designers say their chip, code-named Cell and built from the start with the burgeoning world of rich media and broadband networks in mind, can deliver 10 times the performance of today's PC processors.</t>
<h>Designers say the chip has the potential to efficiently handle several multimedia tasks at once.</h>
</pair>
<pair id="593" entailment="YES" task="SUM">
<t>Excluding those items, the company reported a net income of 79 cents per share, handily beating the estimate of 72 cents per share carried by analysts surveyed by Thomson First Call.</t>
<h>Analysts surveyed by Thomson First call were expecting earnings of 72 cents a share.</h>
</pair>
<pair id="595" entailment="YES" task="SUM">
<t>On Social Security, Bush reassured retirees and those nearing retirement that the 70-year-old program &quot;is strong and fiscally sound,&quot; promising he was proposing nothing that would change their benefits.</t>
<h>The president said that the reform would not affect the benefits of current and near retirees.</h>
</pair>
<pair id="597" entailment="YES" task="SUM">
<t>Scientists on Monday announced the discovery of a frozen, shiny red world some 8 billion miles from Earth that is the most distant known object in the solar system.</t>
<h>A frozen world 8 billion miles from Earth is believed to be the farthest known object within our solar system.</h>
</pair>
<pair id="599" entailment="NO" task="SUM">
<t>Rising wholesale prices and a jump in oil futures intensified inflation fears Friday, keeping stocks mixed and sending bond prices falling.</t>
<h>Wholesale prices rose at the fastest rate in six years, causing a selloff on the bond market and pressured stocks as well.</h>
</pair>
<pair id="604" entailment="NO" task="SUM">
<t>The Motion Picture Association of America (MPAA) said the civil suits would seek damages of up to $30,000 per film.</t>
<h>The law states $30,000 damages can be sought per film.</h>
</pair>
<pair id="621" entailment="NO" task="SUM">
<t>Saddam Hussein destroyed his chemical and biological weapons after the 1991 Gulf War and dismantled what remained of his mass-destruction weapons programs by 1996, the CIA's top Iraqi weapons adviser reported Wednesday.</t>
<h>Saddam Hussein had used chemical weapons in the past.</h>
</pair>
<pair id="625" entailment="YES" task="SUM">
<t>Insurgents have attacked US troops, polling stations and Iraqi forces as security was tightened ahead of Sunday's landmark national election.</t>
<h>Insurgents in Iraq attacked polling centers ahead of Sunday's elections.</h>
</pair>
<pair id="627" entailment="YES" task="SUM">
<t>Bush today said staying the course in the war on terror will make the world safer for future generations, though he said an all-out victory against terrorism may not be possible.</t>
<h>Bush said that victory may not be possible.</h>
</pair>
<pair id="639" entailment="YES" task="SUM">
<t>Bush used his weekly radio address to try to build support for his plan to allow workers to divert part of their Social Security payroll taxes into private investment accounts.</t>
<h>Mr. Bush is proposing that workers be allowed to divert their payroll taxes into private accounts.</h>
</pair>
<pair id="642" entailment="YES" task="SUM">
<t>US President George W. Bush and his Democratic challenger John Kerry have clashed over homeland security, jobs, taxes and healthcare in the third and final of their televised debates.</t>
<h>President George W. Bush and his Democratic challenger John Kerry have clashed over domestic security in their last TV debate.</h>
</pair>
<pair id="645" entailment="NO" task="SUM">
<t>A statement distributed early today by the Governing Council said the members would reconvene Monday &quot;to finalize&quot; outstanding issues &quot;and sign&quot; the interim charter.</t>
<h>Members of Iraq's Governing Council refused to sign an interim constitution.</h>
</pair>
<pair id="651" entailment="NO" task="SUM">
<t>Commandos stormed a school Friday in southern Russia and battled separatist rebels holding hundreds of hostages as crying children, some naked and covered in blood, fled the building through explosions and gunfire.</t>
<h>The total number of hostages held in the school may have been as many as 1,200.</h>
</pair>
<pair id="657" entailment="NO" task="SUM">
<t>A huge car bomb killed Lebanon's former prime minister al-Hariri and at least 12 other people Monday in Beirut's most devastating attack since the 1975-90 civil war.</t>
<h>A bomb blew up close to Hariri's motorcade in Beirut on Monday.</h>
</pair>
<pair id="664" entailment="NO" task="SUM">
<t>Such a margin of victory would give Abbas a clear mandate to renew peace talks with Israel, rein in militants and reform the corruption-riddled Palestinian Authority.</t>
<h>The new Palestinian president combatted corruption and revived the Palestinian economy.</h>
</pair>
<pair id="671" entailment="YES" task="SUM">
<t>Andy Roddick could not hide his disappointment after his hopes of winning the Australian Open title were ended by third seed Lleyton Hewitt in the semi-finals on Friday.</t>
<h>Lleyton Hewitt had a win over Andy Roddick in Friday's semi-final.</h>
</pair>
<pair id="672" entailment="NO" task="SUM">
<t>U.S. Secretary of State Condoleezza Rice said on Wednesday that Iran must live up to its international obligations to halt its nuclear program or &quot;the next steps are in the offing.&quot;</t>
<h>US Secretary of State Condoleezza Rice has warned Iran it faces possible UN sanctions.</h>
</pair>
<pair id="676" entailment="YES" task="SUM">
<t>Palestinian officials and international officials Saturday, privately weighed the prospects of political life after Arafat, who remains in poor condition at a French hospital.</t>
<h>Arafat is ailing in a French hospital.</h>
</pair>
<pair id="680" entailment="NO" task="SUM">
<t>The U.S. military staged a series of aggressive strikes Tuesday in insurgent strongholds west of Baghdad, including firing missiles into the streets of Fallujah and conducting raids alongside Iraqi commandos in seven mosques in Ramadi.</t>
<h>Clashes broke out between U.S. forces and insurgents in Fallujah, killing one Iraqi.</h>
</pair>
<pair id="681" entailment="NO" task="SUM">
<t>The deal comes some two weeks after a $16 billion deal was reached between AT&amp;T and SBC, a top rival for Qwest.</t>
<h>The two firms sealed the deal despite what was thought to be a higher offer from rival US carrier Qwest.</h>
</pair>
<pair id="682" entailment="NO" task="SUM">
<t>The model for the new network is an existing system in the Pacific, which was established in 1965 and now provides early tsunami warnings to 26 nations.</t>
<h>Japan's warning system can issue an alert for a deadly tsunami within minutes of an undersea quake.</h>
</pair>
<pair id="684" entailment="NO" task="SUM">
<t>Former South African President Nelson Mandela blasted the United States for 'undermining' the U.N. and President Bush for a desire to start a world 'holocaust,' Tom Fenton reports.</t>
<h>Mandela said Bush is 'undermining' past work of the United Nations.</h>
</pair>
<pair id="686" entailment="YES" task="SUM">
<t>A huge car bomb killed Lebanon's former prime minister al-Hariri and at least 12 other people Monday in Beirut's most devastating attack since the 1975-90 civil war.</t>
<h>A massive car bomb killed the former Prime Minister Hariri.</h>
</pair>
<pair id="687" entailment="NO" task="SUM">
<t>Phil Mickelson finished a triumphant week in his second home, winning the FBR Open by five strokes for his largest margin of victory in a PGA Tour event.</t>
<h>Mickelson won by five shots last week, the largest margin of his career.</h>
</pair>
<pair id="691" entailment="YES" task="SUM">
<t>In one of the latest attacks, a US soldier on patrol was killed by a single shot from a sniper in northern Baghdad, the military said yesterday.</t>
<h>A U.S. soldier was killed in a sniper attack in northern Baghdad.</h>
</pair>
<pair id="697" entailment="NO" task="SUM">
<t>A bomb blew up close to Hariri's motorcade in Beirut on Monday, killing at least 15 people and injuring about 120 others.</t>
<h>Mr. Hariri died when a bomb exploded near his motorcade in Beirut on Monday.</h>
</pair>
<pair id="705" entailment="NO" task="SUM">
<t>The scientists said the existence of water or ice would significantly increase the chance that microscopic life may also be found on Mars.</t>
<h>The frozen sea of sorts is the first large quantity of water ice on Mars.</h>
</pair>
<pair id="722" entailment="NO" task="SUM">
<t>Former European Ryder Cup winning captain Sam Torrance says Welshman Ian Woosnam is the right man to lead Europe at the 2006 match in Ireland.</t>
<h>Torrance told BBC Sport: &quot;I think Ian Woosnam should get it&quot; (the 2006 captaincy).</h>
</pair>
<pair id="728" entailment="YES" task="SUM">
<t>With stars like Sluggers Barry Bonds under suspicion and lawmakers demanding action, Major League Baseball adopted a tougher steroid-testing program that will suspend first-time offenders for 10 days and randomly test players year-round.</t>
<h>Baseball rolled out a tougher steroid-testing program  that includes penalties for first-time offenders and random, year-round checks.</h>
</pair>
<pair id="729" entailment="YES" task="SUM">
<t>Blanchett won the supporting-actress honor for her role as Hepburn in &quot;The Aviator&quot; and Morgan Freeman took the supporting-actor prize for &quot;Million Dollar Baby&quot; playing a sage-like ex-prizefighter.</t>
<h>Morgan Freeman took the supporting actor prize for &quot;Million Dollar Baby.&quot;</h>
</pair>
<pair id="732" entailment="YES" task="SUM">
<t>A German man has been able to eat his first proper meal in nine years after surgeons rebuilt his face using a pioneering jaw-bone graft.</t>
<h>The man ate his first real meal in nine years.</h>
</pair>
<pair id="733" entailment="YES" task="SUM">
<t>Emergency-control managers began asking residents living near the lake and downstream along the Manatee River to leave yesterday morning.</t>
<h>Emergency managers began asking residents along the Manatee River to evacuate.</h>
</pair>
<pair id="738" entailment="YES" task="SUM">
<t>A series of explosions ripped through Baghdad and a nearby city Friday, killing at least 35 people and injuring dozens on the eve of Shiite Islam's most important holiday, officials said.</t>
<h>The attacks came on the eve of Shiite Islam's most important holiday.</h>
</pair>
<pair id="739" entailment="YES" task="SUM">
<t>U.S. ground forces began their long-awaited assault into Fallujah yesterday - capturing the city's main hospital and two bridges soon after Iraq's interim government declared martial law.</t>
<h>U.S. forces launched an offensive against Fallujah.</h>
</pair>
<pair id="741" entailment="YES" task="SUM">
<t>Growth in the vast U.S. services sector slowed in August although managers seemed more willing to hire new workers, according to an industry survey published Friday.</t>
<h>A report showed that growth in the vast service sector slowed in August.</h>
</pair>
<pair id="746" entailment="YES" task="SUM">
<t>'Harry Potter and the Order of the Phoenix,' the fifth installment in Rowling's wildly popular childrens' series about a boy wizard, comes out Saturday.</t>
<h>The fifth Harry Potter book - Harry Potter and the Order of the Phoenix - is set to be released on Saturday.</h>
</pair>
<pair id="753" entailment="YES" task="SUM">
<t>Iraqi forces captured a key aide to Jordanian-born terrorist Abu Musab al-Zarqawi , who leads an insurgency affiliated with Osama bin Laden's al Qaeda network, the government said Friday.</t>
<h>Iraqi forces captured an al-Zarqawi aide the government said.</h>
</pair>
<pair id="763" entailment="NO" task="SUM">
<t>The 2004-2005 season was officially canceled yesterday when the hockey team owners and players couldn't agree on what players should be paid.</t>
<h>Both owners and players admit there is unlikely to be much negotiating.</h>
</pair>
<pair id="773" entailment="NO" task="SUM">
<t>The militant group led by Abu Musab al-Zarqawi claimed responsibility for the slaying and said another hostage - either an American or a Briton - would be killed in 24 hours.</t>
<h>Abu Musab al-Zarqawi's group has beheaded one of the hostages.</h>
</pair>
<pair id="782" entailment="YES" task="SUM">
<t>A NASA spacecraft carrying solar particles that were captured a million miles from Earth slammed into the Utah desert yesterday and cracked open after its parachutes failed to deploy, possibly rendering the mission a failure.</t>
<h>A U.S. space capsule returning to Earth crashed in a Utah desert yesterday.</h>
</pair>
<pair id="784" entailment="YES" task="SUM">
<t>The shooters escaped as other soldiers tried to give aid to the wounded.</t>
<h>The gunmen escaped as other soldiers tried to help the wounded.</h>
</pair>
<pair id="787" entailment="NO" task="SUM">
<t>Commandos stormed a school Friday in southern Russia and battled separatist rebels holding hundreds of hostages as crying children, some naked and covered in blood, fled the building through explosions and gunfire.</t>
<h>Hundreds of people were killed after terrorists seized a school building.</h>
</pair>
<pair id="788" entailment="YES" task="SUM">
<t>Former Prime Minister Mahmoud Abbas declared victory in the Palestinian presidential election late Sunday after exit polls gave him a commanding lead over his rivals.</t>
<h>Mahmoud Abbas won the vote in the Palestinian presidential election Sunday.</h>
</pair>
<pair id="789" entailment="NO" task="SUM">
<t>Packard Co. will start selling its version of the iPod digital music player next month and will add new flat-panel televisions, photo printers and computers that handle media to help the company tap consumer demand.</t>
<h>Packard Co. Friday unveiled its version of the iPod digital music player.</h>
</pair>
<pair id="790" entailment="YES" task="SUM">
<t>The BBC has apologised for incorrectly broadcasting figures which suggested more Iraqi civilians had been killed by coalition and Iraqi forces than by insurgents.</t>
<h>The BBC reported that coalition and Iraqi forces could be responsible for conflict-related civilian deaths in Iraq.</h>
</pair>
<pair id="794" entailment="NO" task="SUM">
<t>The Israeli army said in a statement that the car carried &quot;three senior Hamas militants&quot; who plotted attacks against civilians in the past and were planning more.</t>
<h>The IDF said the air force targeted a car carrying &quot;senior Hamas militants&quot;.</h>
</pair>
<pair id="796" entailment="NO" task="SUM">
<t>Shares of Apple Computer Inc. surged Thursday after the computer maker plowed through earnings forecasts with strong sales of its popular iPod digital music player.</t>
<h>Apple said the iPod had helped its quarterly earnings more than quadruple.</h>
</pair>
</entailment-corpus>
