<?xml version="1.0" encoding="UTF-8" ?>
<entailment-corpus challenge="3">
	<pair id="1" entailment="YES" task="IE" length="short" >
		<t>The sale was made to pay Yukos' US$ 27.5 billion tax bill, Yuganskneftegaz was originally sold for US$ 9.4 billion to a little known company Baikalfinansgroup which was later bought by the Russian state-owned oil company Rosneft .</t>
		<h>Baikalfinansgroup was sold to Rosneft.</h>
	</pair>
	<pair id="2" entailment="NO" task="IE" length="short" >
		<t>The sale was made to pay Yukos' US$ 27.5 billion tax bill, Yuganskneftegaz was originally sold for US$9.4 billion to a little known company Baikalfinansgroup which was later bought by the Russian state-owned oil company Rosneft .</t>
		<h>Yuganskneftegaz cost US$ 27.5 billion.</h>
	</pair>
	<pair id="3" entailment="NO" task="IE" length="long" >
		<t>Loraine besides participating in Broadway's Dreamgirls, also participated in the Off-Broadway production of "Does A Tiger Have A Necktie". In 1999, Loraine went to London, United Kingdom. There she participated in the production of "RENT" where she was cast as "Mimi" the understudy.</t>
		<h>"Does A Tiger Have A Necktie" was produced in London.</h>
	</pair>
	<pair id="4" entailment="YES" task="IE" length="long" >
		<t>"The Extra Girl" (1923) is a story of a small-town girl, Sue Graham (played by Mabel Normand) who comes to Hollywood to be in the pictures. This Mabel Normand vehicle, produced by Mack Sennett, followed earlier films about the film industry and also paved the way for later films about Hollywood, such as King Vidor's "Show People" (1928).</t>
		<h>"The Extra Girl" was produced by Sennett.</h>
	</pair>
	<pair id="5" entailment="YES" task="IE" length="short" >
		<t>A bus collision with a truck in Uganda has resulted in at least 30 fatalities and has left a further 21 injured.</t>
		<h>30 die in a bus collision in Uganda.</h>
	</pair>
	<pair id="6" entailment="NO" task="IE" length="short" >
		<t>Take consumer products giant Procter and Gamble. Even with a $1.8 billion Research and Development budget, it still manages 500 active partnerships each year, many of them with small companies.</t>
		<h>500 small companies are partners of Procter and Gamble.</h>
	</pair>
	<pair id="7" entailment="YES" task="IE" length="short" >
		<t>After his release, the clean-shaven Magdy el-Nashar told reporters outside his home that he had nothing to do with the July 7 transit attacks, which killed 52 people and the four bombers.</t>
		<h>52 people and four bombers were killed on July 7.</h>
	</pair>
	<pair id="8" entailment="NO" task="IE" length="short" >
		<t>Mrs. Bush's approval ratings have remained very high, above 80%, even as her husband's have recently dropped below 50%.</t>
		<h>80% approve of Mr. Bush.</h>
	</pair>
	<pair id="9" entailment="NO" task="IE" length="short" >
		<t>Recent Dakosaurus research comes from a complete skull found in Argentina in 1996, studied by Diego Pol of Ohio State University, Zulma Gasparini of Argentinas National University of La Plata, and their colleagues.</t>
		<h>A complete Dakosaurus was discovered by Diego Pol.</h>
	</pair>
	<pair id="10" entailment="NO" task="IE" length="short" >
		<t>On May 17, 2005, the National Assembly of Kuwait passed, by a majority of 35 to 23 (with 1 abstention), an amendment to its electoral law that would allow women to vote and to stand as parliamentary candidates.</t>
		<h>A pro-women amendment was rejected by the National Assembly of Kuwait.</h>
	</pair>
	<pair id="11" entailment="NO" task="IE" length="short" >
		<t>I recently took a round trip from Abuja to Yola, the capital of Adamawa State and back to Abuja, with a fourteen-seater bus.</t>
		<h>Abuja is located in Adamawa State.</h>
	</pair>
	<pair id="12" entailment="NO" task="IE" length="short" >
		<t>Accardo founded the Settimane Musicali Internazionali in Naples and the Cremona String Festival in 1971, and in 1996, he re-founded the Orchestra da Camera Italiana (O.C.I.), whose members are the best pupils of the Walter Stauffer Academy.</t>
		<h>Accardo was a member of the Walter Stauffer Academy.</h>
	</pair>
	<pair id="13" entailment="YES" task="IE" length="short" >
		<t>Airbus could site a design engineering centre in the Midlands region of the UK to take advantage of the availability of skilled engineering staff following the demise of MG Rover, the collapsed UK carmaker.</t>
		<h>Airbus plans a design engineering centre.</h>
	</pair>
	<pair id="14" entailment="NO" task="IE" length="short" >
		<t>Alex Dyer, spokesman for the group, stated that Santarchy in Auckland is part of a worldwide phenomenon.</t>
		<h>Alex Dyer represents Santarchy.</h>
	</pair>
	<pair id="15" entailment="NO" task="IE" length="long" >
		<t>As late as 1799, priests were still being imprisoned or deported to penal colonies and persecution only worsened after the French army led by General Louis Alexandre Berthier captured Rome and imprisoned Pope Pius VI, who would die in captivity in Valence, Drôme, France in August of 1799.</t>
		<h>Alexandre Berthier died in 1799.</h>
	</pair>
	<pair id="16" entailment="NO" task="IE" length="short" >
		<t>Cauhtemoc Cardenas said during a news conference on 7 June that the visit to Mexico by Salvadoran president Alfredo Cristiani is a visit by "a repressive ruler who oppresses a large sector of his people."</t>
		<h>Alfredo Cristiani visits Mexico on June 7.</h>
	</pair>
	<pair id="17" entailment="YES" task="IE" length="short" >
		<t>Allen was renowned for his skill at scratch-building and creating scenery, and he pioneered the technique of weathering his models to make them look old and more realistic.</t>
		<h>Allen introduced a new technique of creating realistic scenery.</h>
	</pair>
	<pair id="18" entailment="NO" task="IE" length="short" >
		<t>Gastrointestinal bleeding can happen as an adverse effect of non-steroidal anti-inflammatory drugs such as aspirin or ibuprofen.</t>
		<h>Aspirin prevents gastrointestinal bleeding.</h>
	</pair>
	<pair id="19" entailment="NO" task="IE" length="short" >
		<t>In 1969, he drew up the report proposing the expulsion from the party of the Manifesto group. In 1984, after Berlinguer's death, Natta was elected as party secretary.</t>
		<h>Berlinguer succeeded Natta.</h>
	</pair>
	<pair id="20" entailment="NO" task="IE" length="short" >
		<t>Blue Mountain Lumber is a subsidiary of Malaysian forestry transnational corporation, Ernslaw One.</t>
		<h>Blue Mountain Lumber owns Ernslaw One.</h>
	</pair>
	<pair id="21" entailment="NO" task="IE" length="short" >
		<t>Blue Mountain Lumber said today it may have to relocate a $30 million project offshore in the wake of an Environment Court decision that blocked it from a planned development site on the Coromandel.</t>
		<h>Blue Mountain Lumber will locate a development site on the Coromandel.</h>
	</pair>
	<pair id="22" entailment="NO" task="IE" length="short" >
		<t>Chicago-based Boeing has already scrubbed three delivery slots in 2006 that had been booked by Air Canada.</t>
		<h>Boeing's headquarters is in Canada.</h>
	</pair>
	<pair id="23" entailment="NO" task="IE" length="short" >
		<t>The Kalido Technical Advisory Board members include Boris Evelson, founder and managing partner, Textra Group, Inc., and Bill Inmon, president, Inmon Data Systems.</t>
		<h>Boris Evelson founded the Kalido Technical Advisory Board.</h>
	</pair>
	<pair id="24" entailment="YES" task="IE" length="short" >
		<t>Bountiful arrived after war's end, sailing into San Francisco Bay 21 August 1945. Bountiful was then assigned as hospital ship at Yokosuka, Japan, departing San Francisco 1 November 1945.</t>
		<h>Bountiful reached San Francisco in August 1945.</h>
	</pair>
	<pair id="25" entailment="NO" task="IE" length="short" >
		<t>Bountiful arrived after war's end, sailing into San Francisco Bay 21 August 1945. Bountiful was then assigned as hospital ship at Yokosuka, Japan, departing San Francisco 1 November 1945.</t>
		<h>Bountiful reached San Francisco on 1 November 1945.</h>
	</pair>
	<pair id="26" entailment="YES" task="IE" length="long" >
		<t>The Prime Minister of Spain Zapatero visited Brazil, Argentina, Chile and Uruguay recently, in a effort to build a left axis in South America. The cited countries' South American Presidents agreed to collaborate at international level, particularly in the United Nations , European Union and with Paris, Berlin and Madrid.</t>
		<h>Brazil is part of the United Nations.</h>
	</pair>
	<pair id="27" entailment="YES" task="IE" length="short" >
		<t>Under the headline "Greed instead of quality", Germany's Die Tageszeitung says no good will come of the acquisition of the publisher Berliner Verlag by two British and US-based investment funds.</t>
		<h>British and US-based investment funds acquire Berliner Verlag.</h>
	</pair>
	<pair id="28" entailment="YES" task="IE" length="short" >
		<t>As much as 200 mm of rain have been recorded in portions of British Columbia , on the west coast of Canada since Monday.</t>
		<h>British Columbia is located in Canada.</h>
	</pair>
	<pair id="29" entailment="NO" task="IE" length="long" >
		<t>Dr Wood led a courageous and committed team in the fight to save 28 patients suffering from between two and 92 per cent body burns, deadly infections and delayed shock. As well as receiving much praise from both her own patients and the media, she also attracted controversy among other burns surgeons due to the fact that spray-on skin had not yet been subjected to clinical trials.</t>
		<h>Burns surgeons approve Dr Wood's spray-on skin.</h>
	</pair>
	<pair id="30" entailment="NO" task="IE" length="short" >
		<t>In announcing plans today to prepare the nation for combating a future worldwide wave of bird flu, President Bush used vocabulary and tactics that are familiar from his confrontation with global terrorism.</t>
		<h>Bush supports global terrorism.</h>
	</pair>
	<pair id="31" entailment="NO" task="IE" length="short" >
		<t>Scott Island was discovered and landed upon in December 1902 by Captain William Colbeck commander of the Morning, relief ship for Capt. Robert F. Scott's expedition.</t>
		<h>Capt. Scott reached Scott Island in December 1902.</h>
	</pair>
	<pair id="32" entailment="YES" task="IE" length="short" >
		<t>Carl Smith collided with a concrete lamp-post while skating and suffered a skull fracture that caused a coma. When he failed to regain consciousness, his parents on August 8 consented to his life support machine being turned off.</t>
		<h>Carl Smith died on August 8.</h>
	</pair>
	<pair id="33" entailment="YES" task="IE" length="short" >
		<t>As leaders gather in Argentina ahead of this weekends regional talks, Hugo Chávez, Venezuela's populist president, is using an energy windfall to win friends and promote his vision of 21st-century socialism.</t>
		<h>Chávez is a follower of socialism.</h>
	</pair>
	<pair id="34" entailment="YES" task="IE" length="short" >
		<t>Parviz Davudi was representing Iran at a meeting of the Shanghai Co-operation Organisation (SCO), the fledgling association that binds Russia, China and four former Soviet republics of central Asia together to fight terrorism.</t>
		<h>China is a member of SCO.</h>
	</pair>
	<pair id="35" entailment="YES" task="IE" length="short" >
		<t>A leading human rights group on Wednesday identified Poland and Romania as the likely locations in eastern Europe of secret prisons where al-Qaeda suspects are interrogated by the Central Intelligence Agency.</t>
		<h>CIA secret prisons were located in Eastern Europe.</h>
	</pair>
	<pair id="36" entailment="NO" task="IE" length="short" >
		<t>The car which crashed against the mail-box belonged to James Clark, 68, an acquaintance of James Jones' family.</t>
		<h>Clark is a relative of Jones'.</h>
	</pair>
	<pair id="37" entailment="YES" task="IE" length="short" >
		<t>Colarusso, the Dover police captain, said authorities are interested in whether their suspect made a cell phone call while he was in the Dover woman's home.</t>
		<h>Colarusso works for Dover police.</h>
	</pair>
	<pair id="38" entailment="YES" task="IE" length="short" >
		<t>Côte d'Ivoire, once a haven of stability in West Africa and the world's top cocoa producer, has been split in two since a failed coup against Gbagbo in September 2002, pitting rebels from the Muslim-dominated north against the Christian-populated south.</t>
		<h>Côte d'Ivoire is located in Africa.</h>
	</pair>
	<pair id="39" entailment="YES" task="IE" length="short" >
		<t>He said that "there is evidence that Cristiani was involved in the murder of the six Jesuit priests" which occurred on 16 November in San Salvador.</t>
		<h>Cristiani is accused of the assassination of six Jesuits.</h>
	</pair>
	<pair id="40" entailment="NO" task="IE" length="short" >
		<t>The president Cristiani spoke today at the El Salvador military airport before he left for Costa Rica to attend the inauguration ceremony of president-elect Rafael Calderon Fournier.</t>
		<h>Cristiani is the president of Costa Rica.</h>
	</pair>
	<pair id="41" entailment="NO" task="IE" length="short" >
		<t>He said that "there is evidence that Cristiani was involved in the murder of the six Jesuit priests" which occurred on 16 November in San Salvador.</t>
		<h>Cristiani killed six Jesuits.</h>
	</pair>
	<pair id="42" entailment="NO" task="IE" length="short" >
		<t>"There were 20 survivors, the majority of them are in critical condition" said Cyprian Gatete, Rwanda's assistant commissioner of police, during a telephone conversation with Reuters.</t>
		<h>Cyprian Gatete is an employee of Reuters.</h>
	</pair>
	<pair id="43" entailment="YES" task="IE" length="short" >
		<t>Parents also had to contribute "much more fully", while "coasting" schools would be tackled, Ms Kelly told MPs. But shadow education secretary David Cameron, who backed some ideas, said other parts were a "complete muddle".</t>
		<h>David Cameron works as the shadow education secretary.</h>
	</pair>
	<pair id="44" entailment="YES" task="IE" length="short" >
		<t>A former employee of the company, David Vance of South Portland, said Hooper spent a lot of time on the road, often meeting with customers between Portland and Kittery.</t>
		<h>David Vance lives in South Portland.</h>
	</pair>
	<pair id="45" entailment="NO" task="IE" length="short" >
		<t>James Kerr had been the foreman for the Deane, Adams and Deane gun factory. Robert Adams, one of the partners and inventor of the Adams revolver, was Kerr's cousin.</t>
		<h>Dean invented a revolver.</h>
	</pair>
	<pair id="46" entailment="NO" task="IE" length="short" >
		<t>Shares of O2 Plc, which this week agreed to be bought for 17.7 billion pounds ($31.3 billion) by Telefonica SA, fell after Deutsche Telekom AG said it won't make a counter offer.</t>
		<h>Deutsche Telekom sold O2 Plc.</h>
	</pair>
	<pair id="47" entailment="NO" task="IE" length="short" >
		<t>The BBC's Tim Franks says frustrated British diplomats insist there have been several achievements but there is no doubt that the continued delay in reaching agreement on a budget for the EU hangs over all discussions.</t>
		<h>Diplomats agree on EU budget.</h>
	</pair>
	<pair id="48" entailment="YES" task="IE" length="long" >
		<t>She has become world renowned for her patented invention of spray on skin for burns victims, a treatment which is continually developing. Via her research, Fiona found that scarring is greatly reduced if replacement skin could be provided within 10 days. As a burns specialist the holy grail for Dr Fiona Wood is 'scarless, woundless healing'.</t>
		<h>Dr Fiona Wood has invented a treatment for burns victims.</h>
	</pair>
	<pair id="49" entailment="YES" task="IE" length="short" >
		<t>The British government did not initially purchase the weapon and civilian sales were modest. However the U.S. Civil War began in 1860 and the governments of both the United States and the Confederacy began purchasing arms in Britain.</t>
		<h>During the Civil War the government of the United States bought arms from Britain.</h>
	</pair>
	<pair id="50" entailment="YES" task="IE" length="short" >
		<t>Edison decided to call "his" invention the Kinetoscope, combining the Greek root words "kineto" (movement), and "scopos" ("to view").</t>
		<h>Edison invented the Kinetoscope.</h>
	</pair>
	<pair id="51" entailment="YES" task="IE" length="short" >
		<t>"I want to go back again. But I am afraid, honestly, I am afraid. Propaganda against me made people think I am terrorist.", said el-Nashar.</t>
		<h>El-Nashar is accused of terrorism.</h>
	</pair>
	<pair id="52" entailment="YES" task="IE" length="short" >
		<t>El-Nashar was detained July 14 in Cairo after Britain notified Egyptian authorities that it suspected he may have had links to some of the attackers.</t>
		<h>El-Nashar was arrested in Egypt.</h>
	</pair>
	<pair id="53" entailment="NO" task="IE" length="short" >
		<t>The chapters voluntarily transferred their right of electing the bishop to Emperor Charles V, and Pope Clement VII gave his consent to these proceedings.</t>
		<h>Emperor Charles V was elected by Clement VII.</h>
	</pair>
	<pair id="54" entailment="NO" task="IE" length="short" >
		<t>The company, whose registered auditors are Deloitte and Touche, has instructed Ernst and Young to carry out a thorough review of the accounts of Eurest Support Services, a subsidiary which feeds UN peacekeepers in at least eight countries.</t>
		<h>Eurest Support Services is a subsidiary of Ernst and Young.</h>
	</pair>
	<pair id="55" entailment="YES" task="IE" length="short" >
		<t>Bosnia's leading Muslim daily Dnevni Avaz writes excitedly about "a sensational discovery" of "the first European pyramid" in the central town of Visoko, just north of Sarajevo.</t>
		<h>Europe's first pyramid has been discovered near Sarajevo.</h>
	</pair>
	<pair id="56" entailment="YES" task="IE" length="short" >
		<t>Female mosquitoes become infected with the malaria parasite when they draw blood from humans with malaria. The insects can then pass this on to other humans they bite, but do not get sick themselves.</t>
		<h>Female mosquitoes spread malaria.</h>
	</pair>
	<pair id="57" entailment="YES" task="IE" length="short" >
		<t>FermiLab's goal is to ensure that if a program runs and is certified on RedHat Enterprise, then it will run on the corresponding Fermi Linux LTS release. They have built Fermi Linux LTS for Fermilab's use, and that is their ultimate goal.</t>
		<h>FermiLab created Linux LTS.</h>
	</pair>
	<pair id="58" entailment="YES" task="IE" length="short" >
		<t>On the morning of 1 June, there was a blackout throughout most of the capital caused by urban commandos of the Farabundo Marti National Liberation Front (FMLN).</t>
		<h>FMLN caused a blackout in the capital.</h>
	</pair>
	<pair id="59" entailment="YES" task="IE" length="short" >
		<t>After graduating in 1977, Gallager chose to accept a full scholarship to play football for Temple University.</t>
		<h>Gallager attended Temple University.</h>
	</pair>
	<pair id="60" entailment="NO" task="IE" length="short" >
		<t>Russia's natural gas monopoly Gazprom has also shown interest in acquiring a sizable stake in the Uzbek pipeline monopoly.</t>
		<h>Gazprom detains the Uzbek pipeline monopoly.</h>
	</pair>
	<pair id="61" entailment="YES" task="IE" length="short" >
		<t>In addition to establishing the electoral commission, the laws also concern nationality, a contentious issue since citizenship laws were tightened to exclude one of Gbagbo's main competitors from the 2000 presidential race, former prime minister Alassane Ouattara.</t>
		<h>Gbagbo is a competitor of Ouattara.</h>
	</pair>
	<pair id="62" entailment="NO" task="IE" length="short" >
		<t>General Dynamics, the maker of land combat systems, warships and Gulfstream business jets, reported net earnings of $374m in the third quarter, or $1.84 per share.</t>
		<h>General Dynamics loses $374m.</h>
	</pair>
	<pair id="63" entailment="NO" task="IE" length="long" >
		<t>The Pet passport alone can be used to enter the UK, but it will not suffice to enter many countries. For instance Guatemala, like almost every country, demands that all imported pets have a rabies vaccination, but will not accept the Pet passport as proof of said vaccination.</t>
		<h>Guatemala accepts the Pet passport as proof of vaccination.</h>
	</pair>
	<pair id="64" entailment="YES" task="IE" length="short" >
		<t>GUS on Friday disposed of its remaining home shopping business and last non-UK retail operation with the 390m (265m) sale of the Dutch home shopping company, Wehkamp, to Industri Kapital, a private equity firm.</t>
		<h>GUS sold Wehkamp.</h>
	</pair>
	<pair id="65" entailment="YES" task="IE" length="short" >
		<t>In 1927 Harnold Lamb wrote a biography of Genghis Khan, and following on its success turned more and more to the writing of non-fiction, penning numerous biographies and history books until his death in 1962.</t>
		<h>Harnold Lamb authored many biographies.</h>
	</pair>
	<pair id="66" entailment="YES" task="IE" length="short" >
		<t>The Health Department has been made aware that property located at Bear Creek is under investigation by the NC Division of Waste Management for the illegal discharge of hazardous chemical materials.</t>
		<h>Hazardous chemical materials have been discovered at Bear Creek.</h>
	</pair>
	<pair id="67" entailment="NO" task="IE" length="short" >
		<t>Hooper, a salesman of Portland, is accused of posing as a potential home buyer on July 26, then forcing himself inside the residence and raping a 19-year-old woman.</t>
		<h>Hooper bought a house in Portland.</h>
	</pair>
	<pair id="68" entailment="NO" task="IE" length="short" >
		<t>A former employee of the company, David Vance of South Portland, said Hooper spent a lot of time on the road, often meeting with customers between Portland and Kittery.</t>
		<h>Hooper is a citizen of Portland.</h>
	</pair>
	<pair id="69" entailment="YES" task="IE" length="short" >
		<t>Hugh was also very supportive of Mustang's plan to become Fuhrer, doing whatever he can to, as he put it, to "help him from the bottom to the top."</t>
		<h>Hugh assisted Mustang.</h>
	</pair>
	<pair id="70" entailment="YES" task="IE" length="short" >
		<t>Hughes loved his wife, Gracia, and was absolutely obsessed with his little daughter Elicia.</t>
		<h>Hughes was married to Gracia.</h>
	</pair>
	<pair id="71" entailment="YES" task="IE" length="short" >
		<t>As leaders gather in Argentina ahead of this weekends regional talks, Hugo Chávez, Venezuela's populist president is using an energy windfall to win friends and promote his vision of 21st-century socialism.</t>
		<h>Hugo Chávez acts as Venezuela's president.</h>
	</pair>
	<pair id="72" entailment="YES" task="IE" length="long">
		<t>But these are only first hazards. "If the rain continues at the same magnitude and according to the forecast, then some of the rivers could reach flood stage either later [Tuesday] or Wednesday morning," said Allan Chapman, a hydrologist with the River Forecast Centre in Victoria.</t>
		<h>Allan Chapman is employed at the River Forecast Centre.</h>
	</pair>
	<pair id="73" entailment="YES" task="IE" length="long" >
		<t>On October 1 2001, EU and other countries introduced the option for domestic animal owners to apply for Pet passports under the Pets Travel Scheme (PETS for short), for pets returning from abroad to the United Kingdom. This replaced the old system of 6 months compulsory quarantine for all domestic pets.</t>
		<h>In 2001, the EU introduced a passport for pets.</h>
	</pair>
	<pair id="74" entailment="NO" task="IE" length="long" >
		<t>On October 1 2001, EU and other countries introduced the option for domestic animal owners to apply for Pet passports under the Pets Travel Scheme (PETS for short), for pets returning from abroad to the United Kingdom. This replaced the old system of 6 months compulsory quarantine for all domestic pets.</t>
		<h>In 2001, the EU introduced a six-month compulsory quarantine for all domestic pets.</h>
	</pair>
	<pair id="75" entailment="NO" task="IE" length="short" >
		<t>In the May 2005 general election Michael Howard failed to unseat the Labour Government, although the Conservatives did gain 33 seats, playing the most significant role in reducing Labour's majority from 167 to 66.</t>
		<h>In the May 2005 general election Conservatives got 33 seats.</h>
	</pair>
	<pair id="76" entailment="NO" task="IE" length="short" >
		<t>The US state of Kansas has ruled that science classes in public schools should include the teaching of intelligent design and the doubts it casts on Darwinian evolution.</t>
		<h>Intelligent design supports Darwinian evolution.</h>
	</pair>
	<pair id="77" entailment="NO" task="IE" length="short" >
		<t>Following the Declaration of the Establishment of the State of Israel, May 14, 1948, seven Arab states entered Palestine and engaged Israeli forces.</t>
		<h>Israeli forces attacked seven Arab states in 1948.</h>
	</pair>
	<pair id="78" entailment="NO" task="IE" length="short" >
		<t>At the same time the Italian digital rights group, Electronic Frontiers Italy, has asked the nation's government to investigate Sony over its use of anti-piracy software.</t>
		<h>Italy's government investigates Sony.</h>
	</pair>
	<pair id="79" entailment="YES" task="IE" length="short" >
		<t>UK Foreign Secretary Jack Straw said Iraqis had "shown again their determination to defy the terrorists and take part in the democratic process".</t>
		<h>Jack Straw holds the position of UK Foreign Secretary.</h>
	</pair>
	<pair id="80" entailment="YES" task="IE" length="short" >
		<t>The original owner, Henry Borski, opened his tavern in 1945. He later passed it on to his son Jake Borski, then it was owned by Phylis Roberts for approximately 23 years after that.</t>
		<h>Henry Borski and Jake Borski are relatives.</h>
	</pair>
	<pair id="81" entailment="NO" task="IE" length="short" >
		<t>According to NC Articles of Organization, the members of LLC company are H. Nelson Beavers, III, H. Chester Beavers and Jennie Beavers Stewart.</t>
		<h>Jennie Beavers Stewart is a share-holder of Carolina Analytical Laboratory.</h>
	</pair>
	<pair id="82" entailment="YES" task="IE" length="long" >
		<t>Jerry Reinsdorf (born February 25 1936 in Brooklyn, New York) is the owner of Chicago White Sox and the Chicago Bulls. Recently, he helped the White Sox win the 2005 World Series and, in the process, collected his seventh championship ring overall (the first six were all with the Bulls in the 1990s), becoming the third owner in the history of North American sports to win a championship in two different sports.</t>
		<h>Jerry Reinsdorf has won 7 championships.</h>
	</pair>
	<pair id="83" entailment="YES" task="IE" length="short" >
		<t>John and Frances Galyean are partners in life and now both share a passion for photography. The Galyeans, married for more than 46 years, have been involved in photography since 1999.</t>
		<h>John Galyean's wife is called Frances.</h>
	</pair>
	<pair id="84" entailment="NO" task="IE" length="short" >
		<t>Mr Fitzgerald revealed he was one of several top officials who told Mr Libby in June 2003 that Valerie Plame, wife of the former ambassador Joseph Wilson, worked for the CIA.</t>
		<h>Joseph Wilson is Valerie Plame's ex-husband.</h>
	</pair>
	<pair id="85" entailment="NO" task="IE" length="short" >
		<t>Mr Fitzgerald revealed he was one of several top officials who told Mr Libby in June 2003 that Valerie Plame, wife of the former ambassador Joseph Wilson, worked for the CIA.</t>
		<h>Joseph Wilson worked for CIA.</h>
	</pair>
	<pair id="86" entailment="NO" task="IE" length="short" >
		<t>Earlier this year reporter Judith Miller was jailed for refusing to name the US-government source who identified a member of the US Central Intelligence Agency (CIA), Valerie Plame.</t>
		<h>Judith Miller is a member of CIA.</h>
	</pair>
	<pair id="87" entailment="NO" task="IE" length="short" >
		<t>Earlier this year reporter Judith Miller was jailed for refusing to name the US-government source who identified a member of the US Central Intelligence Agency (CIA), Valerie Plame.</t>
		<h>Judith Miller works for the US Government.</h>
	</pair>
	<pair id="88" entailment="NO" task="IE" length="long" >
		<t>Jyestadeva (1500-1610), was an astronomer of the Kerala school founded by Madhava of Sangamagrama and a student of Damodara. He is most known for writing the first calculus text, the Yuktibhasa . He also authored the Drk-karana on astronomical observations.</t>
		<h>Jyestadeva invented calculus.</h>
	</pair>
	<pair id="89" entailment="YES" task="IE" length="long" >
		<t>Jyestadeva (1500-1610), was an astronomer of the Kerala school founded by Madhava of Sangamagrama and a student of Damodara. He is most known for writing the first calculus text, the Yuktibhasa . He also authored the Drk-karana on astronomical observations.</t>
		<h>Jyestadeva is the author of the Yuktibhasa.</h>
	</pair>
	<pair id="90" entailment="NO" task="IE" length="short" >
		<t>As an active member of the National Guard, he was called to duty in 1941. Although Kennon did not see active combat, he did not return home from World War II until May of 1945.</t>
		<h>Kennon did not participate in WWII.</h>
	</pair>
	<pair id="91" entailment="YES" task="IE" length="short" >
		<t>As an active member of the National Guard, he was called to duty in 1941. Although Kennon did not see active combat, he did not return home from World War II until May of 1945.</t>
		<h>Kennon was part of the National Guard.</h>
	</pair>
	<pair id="92" entailment="YES" task="IE" length="short" >
		<t>The Kinston Indians are a minor league baseball team in Kinston, North Carolina. The team, a Class A affiliate of the Cleveland Indians, plays in the Carolina League.</t>
		<h>Kinston Indians participate in the Carolina League.</h>
	</pair>
	<pair id="93" entailment="NO" task="IE" length="short" >
		<t>UN Secretary General Kofi Annan has noted that the Iraqi people turned out in large numbers to vote in the January 30 ballot.</t>
		<h>Kofi Annan was elected in the January 30 ballot.</h>
	</pair>
	<pair id="94" entailment="YES" task="IE" length="short" >
		<t>Swansea striker Lee Trundle has negotiated a lucrative image-rights deal with the League One club.</t>
		<h>Lee Trundle is in business with the League One club.</h>
	</pair>
	<pair id="95" entailment="NO" task="IE" length="long" >
		<t>Levomepromazine has prominent sedative and anticholinergic/ sympatholytic effects (dry mouth, hypotension, sinus tachycardia, extreme night sweats) and causes massive weight gain. These side effects normally do not allow to give the drug in doses needed for full remission of schizophrenia, so it has to be combined with a more potent antipsychotic.</t>
		<h>Levomepromazine causes schizophrenia.</h>
	</pair>
	<pair id="96" entailment="YES" task="IE" length="short" >
		<t>Live At Leeds (1970) is The Who's first live album, and indeed is their only live album that was released while the band was still recording and performing regularly.</t>
		<h>Live At Leeds was recorded by The Who.</h>
	</pair>
	<pair id="97" entailment="NO" task="IE" length="short" >
		<t>In June 2004, top Russian oil producer Lukoil signed a $1 billion 35-year production-sharing agreement to develop Uzbek natural gas deposits.</t>
		<h>Lukoil earned $1 billion in 2004.</h>
	</pair>
	<pair id="98" entailment="NO" task="IE" length="short" >
		<t>Scott's execution led to outrage in Ontario, and was largely responsible for prompting the Wolseley Expedition which forced Louis Riel, now branded a murderer, to flee the settlement.</t>
		<h>Louis Riel assassinated Scott.</h>
	</pair>
	<pair id="99" entailment="YES" task="IE" length="long" >
		<t>The Extra Girl (1923) is a story of a small-town girl, Sue Graham (played by Mabel Normand) who comes to Hollywood to be in the pictures. This Mabel Normand vehicle, produced by Mack Sennett, followed earlier films about the film industry and also paved the way for later films about Hollywood, such as King Vidors Show People (1928).</t>
		<h>Mabel Normand starred in The Extra Girl.</h>
	</pair>
	<pair id="100" entailment="NO" task="IE" length="short" >
		<t>On 21 July, the Macdonough patrolled the waters off Guam to protect the assault craft from enemy submarines, continuing that role until departing for Hawaii on 10 August. After a day at Pearl Harbor, she departed for the Admiralty Islands.</t>
		<h>The Macdonough left Hawaii on 10 August.</h>
	</pair>
	<pair id="101" entailment="YES" task="IE" length="short" >
		<t>The Pentagon is rejecting demands by Kyrgyzstan to pay for the past use of Manas air base, a key military facility for US aircraft flying missions to Afghanistan.</t>
		<h>Manas air base is located in Kyrgyzstan.</h>
	</pair>
	<pair id="102" entailment="YES" task="IE" length="short" >
		<t>He also referred to the "illegal" arrest on 31 May of Mexican Professor Maria Eugenia Ochoa Garcia, whom the Salvadoran government accused of having connections with the Salvadoran guerrillas.</t>
		<h>Maria Eugenia Ochoa Garcia was arrested in May.</h>
	</pair>
	<pair id="103" entailment="NO" task="IE" length="short" >
		<t>There is no way Marlowe could legally leave Italy, especially after an arrest warrant has been issued for him by the authorities. Assisted by Zaleshoff, he succeeds in making his escape from Milan.</t>
		<h>Marlowe supported Zaleshoff.</h>
	</pair>
	<pair id="104" entailment="NO" task="IE" length="short" >
		<t>There is no way Marlowe could legally leave Italy, especially after an arrest warrant has been issued for him by the authorities. Assisted by Zaleshoff, he succeeds in making his escape from Milan.</t>
		<h>Marlowe was arrested by Italian authorities.</h>
	</pair>
	<pair id="105" entailment="NO" task="IE" length="short" >
		<t>"We are ... deploying more people into Côte d'Ivoire -- police, military people and people to work directly with the office of the prime minister" Mbeki told a news conference in Pretoria.</t>
		<h>Mbeki holds the office of Prime Minister.</h>
	</pair>
	<pair id="106" entailment="YES" task="IE" length="short" >
		<t>Mercedes-Benz USA (MBUSA), headquartered in Montvale, New Jersey, is responsible for the sales, marketing and service of all Mercedes-Benz and Maybach products in the United States.</t>
		<h>MBUSA is based in New Yersey.</h>
	</pair>
	<pair id="107" entailment="YES" task="IE" length="short" >
		<t>Since joining the Key to the Cure campaign three years ago, Mercedes-Benz has donated over $2 million toward finding new detection methods, treatments and cures for women's cancers.</t>
		<h>Mercedez-Benz supports the Key to the Cure campaign.</h>
	</pair>
	<pair id="108" entailment="NO" task="IE" length="short" >
		<t>Airbus could site a design engineering centre in the Midlands region of the UK to take advantage of the availability of skilled engineering staff following the demise of MG Rover, the collapsed UK carmaker.</t>
		<h>MG Rover has been bought by Airbus.</h>
	</pair>
	<pair id="109" entailment="YES" task="IE" length="short" >
		<t>ASCAP is a membership association of more than 200,000 U.S. composers, songwriters, lyricists and music publishers of every kind of music.</t>
		<h>More than 200,000 U.S. composers, songwriters, lyricists and music publishers are members of ASCAP.</h>
	</pair>
	<pair id="110" entailment="YES" task="IE" length="short" >
		<t>The drug dealers from Morro da Rocinha are in a war against drug dealers from the neighbouring Vidigal favela.</t>
		<h>Morro da Rocinha is near the Vidigal favela.</h>
	</pair>
	<pair id="111" entailment="NO" task="IE" length="long" >
		<t>U.S. District Judge Leonie Brinkema accepted would-be hijacker Zacarias Moussaoui's guilty pleas on six charges of conspiracy laid against him for his plotting to participate in the Sept. 11 attacks . Moussaoui, who had to be restrained at one point during the trial in an Alexandria, Virginia courthouse, was polite and quiet during the day's appearance.</t>
		<h>Moussaoui participated in the Sept. 11 attacks.</h>
	</pair>
	<pair id="112" entailment="YES" task="IE" length="long" >
		<t>In the two weeks since his death, police have been posted outside the Beijing home where Mr. Zhao spent his last 15 years under house arrest and where hundreds have been assembling to pay tribute. Agents have been turning many of the mourners away.</t>
		<h>Mr. Zhao died in Beijing.</h>
	</pair>
	<pair id="113" entailment="NO" task="IE" length="short" >
		<t>Unfortunately, a visit from Mrs Hobday, causes Mr Browne to leave for London.</t>
		<h>Mrs Hobday departs London.</h>
	</pair>
	<pair id="114" entailment="NO" task="IE" length="short" >
		<t>In conversations with Ms. Robbins, it is understood that Armstrong Environmental Inc. has been retained by past or present owners or some combination of these parties.</t>
		<h>Ms Robbins is a co-owner of Armstrong Environmental Inc.</h>
	</pair>
	<pair id="115" entailment="YES" task="IE" length="short" >
		<t>A light blue 1975 Ford Escort GL once owned by Pope John Paul II sold for $690,000 Saturday to a Houston multimillionaire who said he plans to put it in a museum he wants to build in his hometown.</t>
		<h>A Houston multimillionaire buys the Pope's Ford Escort.</h>
	</pair>
	<pair id="116" entailment="YES" task="IE" length="long" >
		<t>A strong supporter of the "Italian road to socialism", he was close to Enrico Berlinguer, and gained a position in the party secretariat. In 1969, he drew up the report proposing the expulsion from the party of the Manifesto group. In 1984, after Berlinguer's death, Natta was elected as party secretary.</t>
		<h>Natta supported Italian Socialism.</h>
	</pair>
	<pair id="117" entailment="NO" task="IE" length="short" >
		<t>In 1969, he drew up the report proposing the expulsion from the party of the Manifesto group. In 1984, after Berlinguer's death, Natta was elected as party secretary.</t>
		<h>Natta supported the Manifesto group.</h>
	</pair>
	<pair id="118" entailment="YES" task="IE" length="short" >
		<t>According to Nelson Beavers, who is a co-owner of the current company, Carolina Analytical Laboratories, LLC. and has ownership/employment history with Woodson-Tenent and Eurofins, the septic system was installed in the early 1990s.</t>
		<h>Nelson Beavers is one of the owners of Carolina Analytical Laboratories.</h>
	</pair>
	<pair id="119" entailment="YES" task="IE" length="short" >
		<t>According to Nelson Beavers, who is a co-owner of the current company, Carolina Analytical Laboratories, LLC. and has ownership/employment history with Woodson-Tenent and Eurofins, the septic system was installed in the early 1990s.</t>
		<h>Nelson Beavers worked for Eurofins.</h>
	</pair>
	<pair id="120" entailment="NO" task="IE" length="short" >
		<t>Côte d'Ivoire's President Laurent Gbagbo promulgated new election laws on July 14, including the creation of an independent electoral commission to oversee the presidential vote, which is slated for October 30.</t>
		<h>New elections in Côte d'Ivoire will take place on July 14.</h>
	</pair>
	<pair id="121" entailment="YES" task="IE" length="short" >
		<t>Côte d'Ivoire's President Laurent Gbagbo promulgated new election laws on July 14, including the creation of an independent electoral commission to oversee the presidential vote, which is slated for October 30.</t>
		<h>New elections in Côte d'Ivoire will take place on October 30.</h>
	</pair>
	<pair id="122" entailment="YES" task="IE" length="short" >
		<t>Nival was founded in 1996 by Sergey Orlovskiy. In early 2005, the company was bought by Ener1 Group, a Florida-based holdings company, for around US$10 million.</t>
		<h>Nival was sold in 2005.</h>
	</pair>
	<pair id="123" entailment="NO" task="IE" length="short" >
		<t>Nokia, Texas Instruments and other leading makers of mobile phones have formally complained to Brussels that Qualcomm, the US mobile chipmaker, has unfairly used its patents on 3G technologies.</t>
		<h>Nokia produces mobile chips.</h>
	</pair>
	<pair id="124" entailment="NO" task="IE" length="short" >
		<t>Last year's collapse of Italian dairy company Parmalat , with "14.3 billion euros that must still be accounted for", is given as evidence for "a lack of effective tools and controls regarding financial operations".</t>
		<h>Parmalat costs 14.3 billion euros.</h>
	</pair>
	<pair id="125" entailment="YES" task="IE" length="short" >
		<t>Councilman Pierce had built the home for his daughter on E. 28th Street off Rossville Blvd, as he lives nearby.</t>
		<h>Pierce lives near Rossville Blvd.</h>
	</pair>
	<pair id="126" entailment="NO" task="IE" length="short" >
		<t>Councilman Pierce had built the home for his daughter on E. 28th Street off Rossville Blvd, as he lives nearby.</t>
		<h>Pierce lives on E. 28th Street.</h>
	</pair>
	<pair id="127" entailment="YES" task="IE" length="long" >
		<t>As late as 1799, priests were still being imprisoned or deported to penal colonies and persecution only worsened after the French army led by General Louis Alexandre Berthier captured Rome and imprisoned Pope Pius VI, who would die in captivity in Valence, Drôme, France in August of 1799.</t>
		<h>Pope Pius VI died in France.</h>
	</pair>
	<pair id="128" entailment="NO" task="IE" length="short" >
		<t>South African President Thabo Mbeki, the main mediator in Côte d'Ivoire's peace process, said on Sunday that Pretoria is heightening its intervention in the West African nation to pave the way for elections later this year.</t>
		<h>Pretoria is located in Côte d'Ivoire.</h>
	</pair>
	<pair id="129" entailment="YES" task="IE" length="short" >
		<t>Take consumer products giant Procter and Gamble. Even with a $1.8 billion Research and Development budget, it still manages 500 active partnerships each year, many of them with small companies.</t>
		<h>Procter and Gamble spends $1.8 billion for Research and Development.</h>
	</pair>
	<pair id="130" entailment="NO" task="IE" length="short" >
		<t>He also referred to the "illegal" arrest on 31 May of Mexican Professor Maria Eugenia Ochoa Garcia, whom the Salvadoran government accused of having connections with the Salvadoran guerrillas.</t>
		<h>Professor Ochoa Garcia is a member of the Salvadoran government.</h>
	</pair>
	<pair id="131" entailment="NO" task="IE" length="short" >
		<t>Animals are permitted to enter the UK 6 months later without quarantine as long as they have been treated for ticks, fleas and tapeworms between 24 and 48 hours before boarding the transport that will return the pets to the UK.</t>
		<h>Quarantine is compulsory for animals to enter the UK.</h>
	</pair>
	<pair id="132" entailment="YES" task="IE" length="short" >
		<t>The president Cristiani spoke today at the El Salvador military airport before he left for Costa Rica to attend the inauguration ceremony of president-elect Rafael Calderon Fournier.</t>
		<h>Rafael Calderon Fournier has been elected president of Costa Rica.</h>
	</pair>
	<pair id="133" entailment="YES" task="IE" length="long" >
		<t>From 1016 to 1030 the Normans were pure mercenaries, serving either Byzantines or Lombards, and then Sergius of Naples, by installing their leader Rainulf in the fortress of Aversa in 1030, gave them their first pied-à-terre and they began an organized conquest of the land.</t>
		<h>Rainulf was the leader of the Normans.</h>
	</pair>
	<pair id="134" entailment="YES" task="IE" length="short" >
		<t>Five years later, Rennyo returned to the Kyoto area, establishing new Honganji branch temples. During this time, he established a new form of liturgy (gongyo), incorporating elements that would eventually become the core of Honganji Shinshu Buddhism.</t>
		<h>Rennyo founded Honganji Shinshu Buddhism.</h>
	</pair>
	<pair id="135" entailment="YES" task="IE" length="short" >
		<t>Forced to flee attack again in 1471 Rennyo travelled to Yoshizaki, where he built a popular temple which attracted many peasant converts from the region.</t>
		<h>Rennyo reached Yoshizaki in 1471.</h>
	</pair>
	<pair id="136" entailment="NO" task="IE" length="short" >
		<t>State Police issued bulletins via teletype requesting patrols to be on the lookout for Robert Senacal, 35, of Cortlandt Manor.</t>
		<h>Robert Senacal was arrested by police.</h>
	</pair>
	<pair id="137" entailment="YES" task="IE" length="long" >
		<t>Centre-left voters in Italy have chosen Romano Prodi as the candidate who will challenge Prime Minister Silvio Berlusconi in next year's election. The former European Commission president and Italian PM won 73.5% of votes, according to partial results of primaries.</t>
		<h>Romano Prodi wins Italian primaries.</h>
	</pair>
	<pair id="138" entailment="YES" task="IE" length="short" >
		<t>The sale was made to pay Yukos' US$ 27.5 billion tax bill, Yuganskneftegaz was originally sold for US$9.4 billion to a little known company Baikalfinansgroup which was later bought by the Russian state-owned oil company Rosneft.</t>
		<h>Rosneft belonged to the Russian State.</h>
	</pair>
	<pair id="139" entailment="NO" task="IE" length="short" >
		<t>A former FBI special agent, Rowley, and Becky Lourey, whose son was killed in Iraq, will leave for Texas on Thursday and camp at the site for a few days.</t>
		<h>Rowley and Lourey are relatives.</h>
	</pair>
	<pair id="140" entailment="NO" task="IE" length="short" >
		<t>George Hawi's assassination came on the heels of the conclusion of the last round of parliamentary elections, which saw a coalition of opposition candidates led by Saad Hariri, son of former Prime Minister of Lebanon Rafik Hariri , capture a majority of seats.</t>
		<h>Saad Hariri was elected Prime Minister of Lebanon.</h>
	</pair>
	<pair id="141" entailment="NO" task="IE" length="short" >
		<t>Saddam Hussein accepted an 11th-hour offer to flee into exile weeks ahead of the U.S.-led 2003 invasion, but Arab League officials scuttled the proposal, officials in this Gulf state claimed.</t>
		<h>Saddam Hussein flees to the U.S.</h>
	</pair>
	<pair id="142" entailment="YES" task="IE" length="long" >
		<t>They named themselves for Saint Joan of Arc. The brigade began with 17 women, but soon grew to 135 members. Its mission was to obtain money, weapons, provisions, and information for the combatant men. Many smuggled weapons into the combat zones by carrying them in carts filled with grain or cement.</t>
		<h>Saint Joan of Arc's brigade got weapons for combatants.</h>
	</pair>
	<pair id="143" entailment="NO" task="IE" length="short" >
		<t>Scott Stevens, the Idaho meteorologist who claimed that a weather manipulating conspiracy (possibly under the control of Japanese Yakuza mafia) caused Hurricane Katrina, has quit his job at KPVI-TV in Pocatello.</t>
		<h>Scott Stevens has connections with the Yakuza.</h>
	</pair>
	<pair id="144" entailment="YES" task="IE" length="short" >
		<t>Scott's execution led to outrage in Ontario, and was largely responsible for prompting the Wolseley Expedition, which forced Louis Riel, now branded a murderer, to flee the settlement.</t>
		<h>Scott's execution caused the Wolseley Expedition.</h>
	</pair>
	<pair id="145" entailment="YES" task="IE" length="short" >
		<t>State Police issued bulletins via teletype requesting patrols to be on the lookout for Robert Senacal, 35, of Cortlandt Manor.</t>
		<h>Senacal resides in Cortland Manor.</h>
	</pair>
	<pair id="146" entailment="YES" task="IE" length="short" >
		<t>So far Sony BMG has not released a list of how many of its CDs are protected or how many have been sold.</t>
		<h>Sony BMG sells protected CDs.</h>
	</pair>
	<pair id="147" entailment="NO" task="IE" length="short" >
		<t>Southwest Airlines on Thursday said rebuilding service at New Orleans was its number one priority as it unveiled its 58th consecutive quarterly profit and enhanced fuel hedges to extend its competitive advantage over rivals.</t>
		<h>Southwest Airlines operates in New Orleans.</h>
	</pair>
	<pair id="148" entailment="YES" task="IE" length="short" >
		<t>Carmine Rocco, Health Director was contacted in June by Sue Robbins, Division of Waste Management, to advise him that she would be in the county to conduct a site visit to the former Woodson-Tenent Laboratory.</t>
		<h>Sue Robbins visits the former Woodson-Tenent Laboratory.</h>
	</pair>
	<pair id="149" entailment="YES" task="IE" length="short" >
		<t>In 1869 Sumner resigned his see, but continued to live at the official residence at Farnham until his death on the 15th of August 1874.</t>
		<h>Sumner died at Farnham.</h>
	</pair>
	<pair id="150" entailment="YES" task="IE" length="short" >
		<t>Paralysis was followed by aphasia, and after acute pain, followed by a long period of apathy, from which death relieved Swift in October 1745.</t>
		<h>Swift died in 1745.</h>
	</pair>
	<pair id="151" entailment="NO" task="IE" length="short" >
		<t>Swift was offered and accepted the post of secretary and chaplain to the Earl of Berkeley, one of the Lords Justices, but when he reached Ireland he found that the secretaryship had been given to another.</t>
		<h>Swift worked for the Earl of Berkeley.</h>
	</pair>
	<pair id="152" entailment="YES" task="IE" length="short" >
		<t>Prior to that, Andy Sipowicz began to date Assistant District Attorney Sylvia Costas. They got married in 1995 and had a son Theo in 1996.</t>
		<h>Sylvia Costas is the wife of Andy Sipowicz.</h>
	</pair>
	<pair id="153" entailment="NO" task="IE" length="short" >
		<t>The south Indian flute had only seven finger holes till the 1970s when the legendary T.R. Mahalingam introduced the eight holed variety.</t>
		<h>T.R. Mahalingham made the first seven holed flute.</h>
	</pair>
	<pair id="154" entailment="YES" task="IE" length="short" >
		<t>New research shows there has been a sharp increase in disfiguring skin cancers, particularly in women under the age of 40, providing more evidence that young people are not heeding warnings about the dangers of tanning.</t>
		<h>Tanning may cause skin cancers.</h>
	</pair>
	<pair id="155" entailment="YES" task="IE" length="short" >
		<t>Nokia, Texas Instruments and other leading makers of mobile phones have formally complained to Brussels that Qualcomm, the US mobile chipmaker, has unfairly used its patents on 3G technologies.</t>
		<h>Texas Instruments produces mobile phones.</h>
	</pair>
	<pair id="156" entailment="NO" task="IE" length="short" >
		<t>The Auburn High School Athletic Hall of Fame recently introduced its Class of 2005 which includes 10 members.</t>
		<h>The Auburn High School Athletic Hall of Fame has ten members.</h>
	</pair>
	<pair id="157" entailment="NO" task="IE" length="short" >
		<t>In 1955, the Aurora Borealis, a coating applied to crystal stones to produce a "rainbow of colors" effect was introduced.</t>
		<h>The Aurora Borealis was discovered in 1995.</h>
	</pair>
	<pair id="158" entailment="YES" task="IE" length="short" >
		<t>According to COPREFA, another soldier was wounded in a guerrilla ambush against the elite Bracamonte Battalion on a highway in central El Salvador.</t>
		<h>The Bracamonte Battalion was attacked by guerrillas.</h>
	</pair>
	<pair id="159" entailment="YES" task="IE" length="long" >
		<t>The Bolan Pass is a gap through the Toba Kakar Range of mountains on the border of Pakistan. The British took the threat of a Russian invasion of India via the Khyber and Bolan Passes very seriously so in 1837, a British envoy was sent to Kabul to gain support of the Emir, Dost Mohammed. In February of 1839, the British Army under Sir John Keane took 12,000 men through the Bolan Pass and entered Kandahar.</t>
		<h>The British Army crossed the Toba Kakar Range of mountains in 1839.</h>
	</pair>
	<pair id="160" entailment="NO" task="IE" length="short" >
		<t>The Canadian parliament's Ethics Commission said former immigration minister, Judy Sgro, did nothing wrong and her staff had put her into a conflict of interest.</t>
		<h>The Canadian parliament's Ethics Commission accuses Judy Sgro.</h>
	</pair>
	<pair id="161" entailment="NO" task="IE" length="long" >
		<t>The Counts of Holland and Geldern, between whose territories the lands of the Bishops of Utrecht lay, also sought to acquire influence over the filling of the episcopal see. This often led to disputes and consequently the Holy See frequently interfered in the election.</t>
		<h>The Counts of Holland supported the Holy See.</h>
	</pair>
	<pair id="162" entailment="NO" task="IE" length="short" >
		<t>The end result says that 61.6% of the Dutch people vote (against) the European Constitution, while 38.4% voted (for) the Constitution.</t>
		<h>The Dutch people approve the European Constitution.</h>
	</pair>
	<pair id="163" entailment="NO" task="IE" length="short" >
		<t>The land claims agreement must still be approved by the Canadian House of Commons , but has already passed through the House of Assembly of Newfoundland and Labrador.</t>
		<h>The House of Assembly of Newfoundland and Labrador vote against the land claims agreement.</h>
	</pair>
	<pair id="164" entailment="YES" task="IE" length="short" >
		<t>Chicago White Sox Charities also provides annual ongoing support to programs such as Special Olympics and the Inner City Little League.</t>
		<h>The Inner City Little League is sponsored by Chicago White Sox Charities.</h>
	</pair>
	<pair id="165" entailment="YES" task="IE" length="short" >
		<t>Since the island also lacks wells, water has to be obtained from rain carefully collected in concrete cisterns.</t>
		<h>The island gets water from collected rain.</h>
	</pair>
	<pair id="166" entailment="YES" task="IE" length="short" >
		<t>In Italy, big protests by students and university staff against government reforms to higher education brought parts of central Rome to a standstill on Tuesday.</t>
		<h>The Italian government introduces reforms to higher education.</h>
	</pair>
	<pair id="167" entailment="YES" task="IE" length="short" >
		<t>The bus, which was heading for Nairobi in Kenya , crashed in the Kabale district of Uganda near the Rwandan border.</t>
		<h>The Kabale district borders on Rwanda.</h>
	</pair>
	<pair id="168" entailment="YES" task="IE" length="long" >
		<t>The Kakhovskaya Line is a line of the Moscow Metro. Currently it is the only line that exists outside the ring. It is the shortest line in Moscow. Although the line was formed in 1995, the stations date to 1969 when they were opened as part of the Zamoskvoretskaya Line.</t>
		<h>The Kakhovskaya Line was built in 1995.</h>
	</pair>
	<pair id="169" entailment="NO" task="IE" length="long" >
		<t>The pet passport is a pink A4 sheet which contains the microchip number and certification that the dog has a rabies vaccination, and needs to be signed by a veterinary surgeon who has LVI status. The passport is not to be confused with the much smaller purple folder routinely issued by vets which records the complete vaccination history of the pet.</t>
		<h>The pet passport contains the complete vaccination history of pets.</h>
	</pair>
	<pair id="170" entailment="YES" task="IE" length="short" >
		<t>The man known as just the "Piano Man" has left the hospital and has returned home to his native Germany. According to British tabloids, the man, after losing his job in Paris, travelled to the UK through the Channel Tunnel.</t>
		<h>The "Piano Man" came from Germany.</h>
	</pair>
	<pair id="171" entailment="NO" task="IE" length="short" >
		<t>The man known as just the "Piano Man" has left the hospital and has returned home to his native Germany. According to British tabloids, the man, after losing his job in Paris, travelled to the UK through the Channel Tunnel.</t>
		<h>The "Piano Man" worked for a British tabloid.</h>
	</pair>
	<pair id="172" entailment="YES" task="IE" length="short" >
		<t>Traditionally, the Brahui of the Raisani tribe are in charge of the law and order situation through the Pass area. This tribe is still living in present day Balochistan in Pakistan.</t>
		<h>The Raisani tribe resides in Pakistan.</h>
	</pair>
	<pair id="173" entailment="YES" task="IE" length="short" >
		<t>The Armed Forces Press Committee (COPREFA) admitted that the government troops sustained 11 casualties in these clashes, adding that they inflicted three casualties on the rebels.</t>
		<h>Three rebels were killed by government troops.</h>
	</pair>
	<pair id="174" entailment="YES" task="IE" length="short" >
		<t>Four US cable companies, including industry leaders Comcast Corp and Time Warner Cable, have entered the fast-growing wireless arena through a joint venture with Sprint Nextel.</t>
		<h>Time Warner Cable is a partner of Sprint Nextel.</h>
	</pair>
	<pair id="175" entailment="YES" task="IE" length="short" >
		<t>A computer system failure closed down share trading at the Tokyo Stock Exchange for most of yesterday, the worst disruption to date for Asia's largest bourse.</t>
		<h>The Tokyo Stock Exchange was closed down by computer system failure.</h>
	</pair>
	<pair id="176" entailment="YES" task="IE" length="short" >
		<t>Tom Online revenues for the three months ended June 30, 2005 were US$42.78 mn, an increase of 38.5% over the same period in 2004.</t>
		<h>Tom Online earned US$42.78 mn in three months.</h>
	</pair>
	<pair id="177" entailment="YES" task="IE" length="short" >
		<t>Tom Online revenues for the three months ended June 30, 2005 were US$42.78 mn, an increase of 38.5% over the same period in 2004.</t>
		<h>Tom Online revenues have risen by 38.5%.</h>
	</pair>
	<pair id="178" entailment="YES" task="IE" length="short" >
		<t>Anglo/Dutch Royal Dutch Shell, Total, of France, and Spain's Repsol were all named as examples of established oil companies involved in the oil-for-food programme before surcharges began in 2001.</t>
		<h>Total participated in the oil-for-food programme.</h>
	</pair>
	<pair id="179" entailment="YES" task="IE" length="short" >
		<t>Violence over the last week killed 23 people, two worshippers dragged from a mosque and shot, underlining the challenges of bringing stability and strengthening Afghanistan's fledgling democracy.</t>
		<h>Two worshippers were killed in Afghanistan.</h>
	</pair>
	<pair id="180" entailment="YES" task="IE" length="short" >
		<t>A senior Russian politician has hailed a decision by Uzbekistan to shut down a United States military base there, although Moscow officially denies that it is applying pressure on Central Asian states to expel American forces.</t>
		<h>Uzbekistan closes United States military base.</h>
	</pair>
	<pair id="181" entailment="NO" task="IE" length="short" >
		<t>The decision by Uzbekistan was the latest development in diplomatic fallout with Washington over U.S. criticism about a violent crackdown against anti-government protestors last May.</t>
		<h>Uzbekistan protests against Washington.</h>
	</pair>
	<pair id="182" entailment="YES" task="IE" length="short" >
		<t>Vance used to be Hooper's supervisor, he said, but was let go several months ago.</t>
		<h>Vance worked with Hooper.</h>
	</pair>
	<pair id="183" entailment="NO" task="IE" length="short" >
		<t>Vera Beers, of Olivet, recently was named employee of the month at Standard Printing in Marshall.</t>
		<h>Vera Beers works for Olivet.</h>
	</pair>
	<pair id="184" entailment="YES" task="IE" length="short" >
		<t>Vera Beers, of Olivet, recently was named employee of the month at Standard Printing in Marshall.</t>
		<h>Vera Beers works for Standard Printing.</h>
	</pair>
	<pair id="185" entailment="YES" task="IE" length="short" >
		<t>The activists had been imprisoned in relation to their protest in the main square of Krakow , Poland, against the presence of Vladimir Putin at the ceremonies for the 60th anniversary of the freeing of the Auschwitz-Birkenau concentration camp.</t>
		<h>Vladimir Putin participated in the ceremonies for the freeing of the Auschwitz Birkenau concentration camp.</h>
	</pair>
	<pair id="186" entailment="NO" task="IE" length="short" >
		<t>GUS on Friday disposed of its remaining home shopping business and last non-UK retail operation with the 390m (265m) sale of the Dutch home shopping company, Wehkamp, to Industri Kapital, a private equity firm.</t>
		<h>Wehkamp was based in the UK.</h>
	</pair>
	<pair id="187" entailment="YES" task="IE" length="short" >
		<t>GUS on Friday disposed of its remaining home shopping business and last non-UK retail operation with the €390m (£265m) sale of the Dutch home shopping company, Wehkamp, to Industri Kapital, a private equity firm.</t>
		<h>Wehkamp cost €390m.</h>
	</pair>
	<pair id="188" entailment="YES" task="IE" length="short" >
		<t>White supported Gough Whitlam's Labor government of 1972 to 1975, and after Whitlam was ousted in the 1975 constitutional crisis, became particularly anti-royalist.</t>
		<h>White assisted the Labor government from 1972 to 1975.</h>
	</pair>
	<pair id="189" entailment="NO" task="IE" length="short" >
		<t>Around this time, White decided that he would not accept any more prizes for his work. He declined both the $10,000 Britannia Award and another Miles Franklin Award.</t>
		<h>White got the $10,000 Britannia Award.</h>
	</pair>
	<pair id="190" entailment="YES" task="IE" length="short" >
		<t>In 1975, a 19 year old Wilkins was handed the captaincy of Chelsea, despite the presence of elder and more experienced players in the squad.</t>
		<h>Wilkins became the captain of Chelsea in 1975.</h>
	</pair>
	<pair id="191" entailment="YES" task="IE" length="short" >
		<t>Though Wilkins and his family settled quickly in Italy, it wasn't a successful era for Milan, and Wilkins was allowed to leave in 1987 to join French outfit Paris Saint-Germain.</t>
		<h>Wilkins departed Milan in 1987.</h>
	</pair>
	<pair id="192" entailment="NO" task="IE" length="short" >
		<t>Kuwait becomes the fourth Gulf country where women as well as men can vote in elections. Saudi Arabia holds strictly limited, male-only elections.</t>
		<h>Women can vote in elections in Saudi Arabia.</h>
	</pair>
	<pair id="193" entailment="YES" task="IE" length="short" >
		<t>The fifth World Social Forum (WSF) has kicked off in Porto Alegre, Rio Grande do Sul state, Brazil.</t>
		<h>The WSF takes place in Brazil.</h>
	</pair>
	<pair id="194" entailment="NO" task="IE" length="short" >
		<t>US President George W. Bush has indicated he will invite Abbas to the United States for talks, something he never did with Abbas's predecessor, the late Yasser Arafat .</t>
		<h>Yasser Arafat succeeded Abbas.</h>
	</pair>
	<pair id="195" entailment="YES" task="IE" length="long" >
		<t>Zapatero visited the following cities in four days: Brasilia, São Paulo, Buenos Aires and Santiago de Chile. According to official sources these visits are the last part of the project he began at the EU-Latin American Summit in Guadalajara, Mexico and pursued in the Ibero-American meeting in Costa Rica in November.</t>
		<h>Zapatero participated in the Ibero-American meeting in Costa Rica.</h>
	</pair>
	<pair id="196" entailment="YES" task="IE" length="short" >
		<t>Some large Russian oil companies, including Lukoil, Zarubezhneft, the state-owned oil company, and Alpha Eco, the trader, were implicated by the report.</t>
		<h>Zarubezhneft trades in oil.</h>
	</pair>
	<pair id="197" entailment="YES" task="IE" length="short" >
		<t>Zhao was removed from his position as secretary general of the Communist Party of China and placed under house arrest in 1989 after denouncing the use of force against student protesters in Tiananmen Square.</t>
		<h>Zhao was a member of the Communist Party.</h>
	</pair>
	<pair id="198" entailment="YES" task="IE" length="short" >
		<t>Zhao, who died at 85, was a reformer who was removed from office, and imprisoned, in 1989 after denouncing the use of force against student protesters in Tiananmen Square.</t>
		<h>Zhao was arrested in 1989.</h>
	</pair>
	<pair id="199" entailment="NO" task="IE" length="short" >
		<t>Though fearful of a forthcoming performance evaluation by her boss, Zoe must unravel the life of a man just found dead of a heart attack, who was supposed to have died three years earlier in a boating accident.</t>
		<h>Zoe died in a boating accident.</h>
	</pair>
	<pair id="200" entailment="NO" task="IE" length="long" >
		<t>In 1856 Manuel Ruiz Zorrilla was elected deputy, and soon attracted notice among the most advanced Progressists and Democrats. He took part in the revolutionary propaganda that led to the military movement in Madrid on June 22, 1866. He had to take refuge in France for two years, like his fellow-conspirators, and only returned to Spain when the revolution of 1868 took place.</t>
		<h>Zorrilla started the revolution of 1868.</h>
	</pair>
	<pair id="201" entailment="NO" task="IR" length="short" >
		<t>"Child labor" is, generally speaking, work for children that harms them or exploits them in some way (physically, mentally, morally, or by blocking access to education).</t>
		<h>Child labor is widely used in Asia.</h>
	</pair>
	<pair id="202" entailment="YES" task="IR" length="long" >
		<t>"Glue sniffing" is most common among teenagers. They generally grow out of it once other drugs such as alcohol and cannabis become available to them. Seven-year-olds have been known to start "glue sniffing". Because of the social stigma attached to "glue sniffing" most snifters stop around 16 or 17 years, unless they are seriously addicted.</t>
		<h>Glue-sniffing is common among youngsters.</h>
	</pair>
	<pair id="203" entailment="NO" task="IR" length="short" >
		<t>A decision to allow the exiled Italian royal family to return to Italy may be granted amid the discovery that the head of the family, Prince Vittorio Emmanuele, addressed the president of Italy properly. He has called President Ciampi "our president, the president of all Italians".</t>
		<h>Italian royal family returns home.</h>
	</pair>
	<pair id="204" entailment="YES" task="IR" length="short" >
		<t>A former philosophy teacher whose best-known novel, Sophie's World, was a surprise international best-seller.</t>
		<h>Sophie's World is a best seller.</h>
	</pair>
	<pair id="205" entailment="NO" task="IR" length="short" >
		<t>A large proportion of young children in Ukraine suffer from various health problems that have probably gone undiagnosed until now, but which are being detected in connection with the Chernobyl disaster. This could well point to a weak health care system and harsh living conditions.</t>
		<h>Chernobyl disaster had repercussions outside ex-USSR.</h>
	</pair>
	<pair id="206" entailment="YES" task="IR" length="long" >
		<t>A powerful typhoon battered the northern and central Philippines with rains and winds Thursday, killing at least three people and cutting off roads. Authorities canceled flights and ferry service and shut down schools. Typhoon Xangsane, packing winds of 81 mph made landfall overnight in the Bicol central region and was forecast to pass through the capital Manila, the Philippine weather bureau said.</t>
		<h>A typhoon batters the Philippines.</h>
	</pair>
	<pair id="207" entailment="NO" task="IR" length="short" >
		<t>A radiation leak at a nuclear power plant in Yeonggwang, South Jeolla province, led officials yesterday to shut down the facility.</t>
		<h>The nuclear power plant of Sosnovyi Bor suffers an emergency shut down.</h>
	</pair>
	<pair id="208" entailment="NO" task="IR" length="long" >
		<t>A series of projects with the objective of finding solutions to some of the consequences of the Chernobyl accident have been carried out within the framework of the UNESCO Chernobyl Programme. The IHP organized a workshop to review and compare present knowledge of radionuclide transfer in the hydrological cycle.</t>
		<h>The Chernobyl disaster had repercussions outside the ex-USSR.</h>
	</pair>
	<pair id="209" entailment="NO" task="IR" length="short" >
		<t>A suicide attack is an attack in which the attacker or attackers intend to kill others and intend to die in the process (see suicide). In a suicide attack in the strict sense the attacker dies by the attack itself, for example in an explosion or crash caused by the attacker.</t>
		<h>People were killed in Tamil suicide attacks.</h>
	</pair>
	<pair id="210" entailment="NO" task="IR" length="short" >
		<t>A unique feature of previous Ebola outbreaks has been the relative sparing of children. For the first time, an out break of an unusual illness-Ebola haemorrhagic fever occurred in Northern Uganda - Gulu district.</t>
		<h>Ebola Epidemic breaks out in Zaire.</h>
	</pair>
	<pair id="211" entailment="NO" task="IR" length="short" >
		<t>Accompanied by Sioux prayers and the keening of Scottish bagpipes, a plain cotton shirt was returned to South Dakota this past summer.</t>
		<h>A Sioux ghost shirt was returned by a Scottish museum.</h>
	</pair>
	<pair id="212" entailment="YES" task="IR" length="short" >
		<t>Actor Christopher Reeve, best known for his role as Superman, is paralyzed and cannot breathe without the help of a respirator after breaking his neck in a riding accident in Culpeper, Va., on Saturday.</t>
		<h>Christopher Reeve had an accident.</h>
	</pair>
	<pair id="213" entailment="NO" task="IR" length="short" >
		<t>After years of study, the Vatican's doctrinal congregation has sent church leaders a confidential document concluding that "sex-change" procedures do not change a person's gender in the eyes of the church.</t>
		<h>Sex-change operations become more common.</h>
	</pair>
	<pair id="214" entailment="NO" task="IR" length="short" >
		<t>Although the number of the confirmed Ebola cases has risen slightly to 26 in Gabon and to 16 in Congo Brazzaville, new infections are now so low that it seems the epidemic is "burning out".</t>
		<h>Ebola Epidemic breaks out in Zaire.</h>
	</pair>
	<pair id="215" entailment="YES" task="IR" length="short" >
		<t>Anna Politkovskaya was found shot dead on Saturday in a lift at her block of flats in the Russian capital, Moscow.</t>
		<h>Anna Politkovskaya was murdered.</h>
	</pair>
	<pair id="216" entailment="YES" task="IR" length="short" >
		<t>Anti-nuclear protesters on Wednesday delayed the progress of a shipment of radioactive waste toward a dump in northern Germany. The train stopped for the fourth time since crossing into Germany as it neared the northern town of Lueneburg.</t>
		<h>Nuclear waste transport delayed in Germany.</h>
	</pair>
	<pair id="217" entailment="NO" task="IR" length="long" >
		<t>Arlene Blum is a legendary trailblazer by any measure. Defying the climbing establishment of the 1970s, she led the first teams of women on successful ascents of Mt. McKinley and Annapurna, and was the first American woman to attempt Mt. Everest. In her long, adventurous career, she has played a leading role in more than twenty expeditions and forged a place for women in the perilous arena of high-altitude mountaineering.</t>
		<h>A woman succeeds in climbing Everest solo.</h>
	</pair>
	<pair id="218" entailment="YES" task="IR" length="long" >
		<t>Around 130 flights were cancelled during a strike held on 19 January, and others were cancelled in the days that followed. When the flight assistants announced a further 24-hour for 23 January, the Italian Guarantee Authority (Commissione di Garanzia) which regulates strikes in essential public services (under the terms of laws no. 194/1990 and no. 83/2000) (IT0004266F) accused the unions of breaching the legal provision that 10 days must elapse between one strike and the next.</t>
		<h>Italian flight assistants go on strike.</h>
	</pair>
	<pair id="219" entailment="NO" task="IR" length="short" >
		<t>As parties adapt to these new conditions, new definitions - replete with new assumptions about their functions - are likely to shape the ongoing debate about their roles and functions in the 21st century.</t>
		<h>Several new political parties emerged.</h>
	</pair>
	<pair id="220" entailment="NO" task="IR" length="short" >
		<t>As the terms denoting this allowance vary, it may sometimes remain unclear whether fathers have any entitlements at all, and if so, to what exactly they are entitled.</t>
		<h>Maternity leave varies in Europe.</h>
	</pair>
	<pair id="221" entailment="YES" task="IR" length="short" >
		<t>Asia has the highest number of child workers, but Sub-Saharan Africa has the highest proportion of working children relative to population.</t>
		<h>Child labor is widely used in Asia.</h>
	</pair>
	<pair id="222" entailment="YES" task="IR" length="long" >
		<t>At least eight people have been killed in a suicide bomb attack on Sri Lanka's army headquarters, while the head of the army has been seriously injured. Lt Gen Sarath Fonseka is said to be in a stable condition after surgery in Colombo, where the attack happened. The military has blamed Tamil Tiger rebels for the attack and launched air strikes on their positions in the east.</t>
		<h>People were killed in suicide attacks.</h>
	</pair>
	<pair id="223" entailment="NO" task="IR" length="short" >
		<t>Athletics' governing body, the IAAF, last week cleared Ottey of accusations of steroid use and lifted a two-year ban after their arbitration panel said the IOC-accredited lab in Lausanne improperly tested Ottey's urine sample.</t>
		<h>Sportswomen have been accused of doping.</h>
	</pair>
	<pair id="224" entailment="NO" task="IR" length="short" >
		<t>Based on a worldwide study of smoking-related fire and disaster data, UC Davis epidemiologists show smoking is a leading cause of fires and death from fires globally.</t>
		<h>Domestic fires are the major cause of fire death.</h>
	</pair>
	<pair id="225" entailment="YES" task="IR" length="short" >
		<t>Between March and June, scientific observers say, up to 300,000 seals are killed. In Canada, seal-hunting means jobs, but opponents say it is vicious and endangers the species, also threatened by global warming.</t>
		<h>Hunting endangers seal species.</h>
	</pair>
	<pair id="226" entailment="YES" task="IR" length="short" >
		<t>Both sides have a point. German spelling does need overhauling: over the decades, it has grown more unwieldy. But the reform, approved by German-speaking countries in 1996, does not make the rules much easier, and in some cases the new way is harder.</t>
		<h>A spelling reform was approved in all German speaking countries.</h>
	</pair>
	<pair id="227" entailment="YES" task="IR" length="short" >
		<t>British mountaineer Alison Hargreaves becomes the first woman to climb Mount Everest alone and without oxygen tanks.</t>
		<h>A woman succeeds in climbing Everest solo.</h>
	</pair>
	<pair id="228" entailment="YES" task="IR" length="long" >
		<t>Busby countered, telling The Iconoclast, the point is that material from Chernobyl which is 1,800 miles to the east of Great Britain traveled to Great Britain and contaminated Wales, Scotland, and various parts of the United Kingdom. And they might as well have said that it was equally unfeasible for it to travel that distance in the opposite direction to the general flow of the wind, but we have examined computer Models of wind directions over the period of the Gulf War and its quite clear the material from Iraq could have come through the United Kingdom because of the particular types of depressions and anticyclone systems that were there.</t>
		<h>The Chernobyl disaster had repercussions outside the ex-USSR.</h>
	</pair>
	<pair id="229" entailment="NO" task="IR" length="short" >
		<t>Carelessness by contractors is a common cause of fire, including many fires that result in serious financial loss. It has been estimated that perhaps 20-25% of all non-domestic fires result from 'on-going work', such as refurbishment, repair and construction.</t>
		<h>Domestic fires are the major cause of fire death.</h>
	</pair>
	<pair id="230" entailment="YES" task="IR" length="long" >
		<t>Castro's successful visits to Harlem and the Bronx, his speech to the United Nations General Assembly, and the October 21 march of 3,000 against U.S. policy and subsequent picket lines at Cuba's UN mission in defense of the revolution - all these events dealt blows to the U.S. government's unceasing efforts to isolate and slander Cuba.</t>
		<h>Castro visits the UN.</h>
	</pair>
	<pair id="231" entailment="YES" task="IR" length="short" >
		<t>Catastrophic floods in Europe endanger lives and cause human tragedy as well as heavy economic losses.</t>
		<h>Flooding in Europe causes major economic losses.</h>
	</pair>
	<pair id="232" entailment="YES" task="IR" length="short" >
		<t>China's announcement of a rival Panchen Lama to the boy already recognized by the Dalai Lama are indications that its Communist regime is desperate in using any means possible to strengthen control over Tibet and Tibetan affairs.</t>
		<h>Dalai Lama and the government of the People's Republic of China are in dispute over Panchen Lama's reincarnation.</h>
	</pair>
	<pair id="233" entailment="NO" task="IR" length="short" >
		<t>Chirac needed a new mandate for his government from the electorate, or a new left government was needed that could count on the support of the trade union bureaucracy and among the working class and so would encounter less resistance.</t>
		<h>Parliamentary elections create new government in France.</h>
	</pair>
	<pair id="234" entailment="YES" task="IR" length="short" >
		<t>Christopher Reeve, an actor and director who became an inspiration worldwide after being paralyzed in a horse riding accident, died Sunday of heart failure.</t>
		<h>Christopher Reeve had an accident.</h>
	</pair>
	<pair id="235" entailment="NO" task="IR" length="short" >
		<t>Claes denied categorically that they had ever known of the existence of an Agusta proposal, and told the NATO ambassadors that he did not know anything about an Agusta payment to the Socialist Party.</t>
		<h>NATO Secretary General Willy Claes resigned.</h>
	</pair>
	<pair id="236" entailment="YES" task="IR" length="short" >
		<t>Claes was foreign minister of Belgium from 1992 until 1994, and secretary general of NATO from 1994 until 1995, when he was forced to resign because of allegations of corruption related to improper contracts for Agusta helicopters approved by him while he was minister of economic affairs. For that he also lost his civil rights for numerous years.</t>
		<h>NATO Secretary General Willy Claes resigned.</h>
	</pair>
	<pair id="237" entailment="NO" task="IR" length="short" >
		<t>Climate change is with us. A decade ago, it was conjecture. Now the future is unfolding before our eyes. Canada's Inuit see it in disappearing Arctic ice and permafrost.</t>
		<h>Greenhouse effect changes global climate.</h>
	</pair>
	<pair id="238" entailment="YES" task="IR" length="short" >
		<t>COLOMBO (Reuters) - At least five people were killed and 11 wounded when a suspected Tamil Tiger suicide bomber blew herself up inside a police station in the Sri Lankan capital on Wednesday, shattering more than two years of relative peace.</t>
		<h>People were killed in Tamil suicide attacks.</h>
	</pair>
	<pair id="239" entailment="NO" task="IR" length="short" >
		<t>Commander Thomas Karremans, who was in charge of Dutch troops in Srebrenica at the time, was filmed drinking a toast with war-crimes suspect and Serb general Ratko Mladic.</t>
		<h>Dutch photos of Srebrenica have disappeared.</h>
	</pair>
	<pair id="240" entailment="YES" task="IR" length="short" >
		<t>Cosmonaut Sergei Avdeyev, currently on board the Mir space station, has become the person with the longest total stay in space. He has clocked up 681 days.</t>
		<h>Russians hold record for longest stay in space.</h>
	</pair>
	<pair id="241" entailment="NO" task="IR" length="short" >
		<t>Cuban Leader Fidel Castro sent a letter to United Nations Secretary-General Kofi Annan assuring him that Cuba will follow anti-terrorism treaties in the wake of last month's terrorist attacks against New York and Washington.</t>
		<h>Castro visits the UN.</h>
	</pair>
	<pair id="242" entailment="NO" task="IR" length="short" >
		<t>Dana Reeve, the widow of the actor Christopher Reeve, has died of lung cancer at age 44, according to the Christopher Reeve Foundation.</t>
		<h>Christopher Reeve had an accident.</h>
	</pair>
	<pair id="243" entailment="NO" task="IR" length="short" >
		<t>David Millar retained his Tour de France leader's yellow jersey despite crashing in the final two kilometres of the third stage of the race to Nantes.</t>
		<h>Tour de France winner is likely to lose the crown.</h>
	</pair>
	<pair id="244" entailment="YES" task="IR" length="short" >
		<t>Diana, Princess of Wales died on Sunday, 31 August 1997 following a car crash in Paris. There was widespread public mourning at the death of this popular figure, culminating with her funeral at Westminster Abbey on Saturday, 6 September 1997.</t>
		<h>Lady Diana died in Paris.</h>
	</pair>
	<pair id="245" entailment="NO" task="IR" length="short" >
		<t>Digging in the badlands of east central Utah on a tip from a repentant poacher, researchers have unearthed the fossil remains of a dinosaur "missing link".</t>
		<h>Dinosaur remains were found in Asia.</h>
	</pair>
	<pair id="246" entailment="YES" task="IR" length="short" >
		<t>Domestic fire incidents have an important impact on population health by contributing to early death, serious and often disfiguring injuries, and ongoing disability. Fire-related injury is a leading cause of unintentional injury in the home in all age groups.</t>
		<h>Domestic fires are a major cause of unintentional injury in the home.</h>
	</pair>
	<pair id="247" entailment="YES" task="IR" length="short" >
		<t>Ebola haemorrhagic fever is a fatal disease caused by a new virus which has no known cure. When a new epidemic was detected in Zaire in the spring of 1995, it was widely perceived as a threat to the West. Public attention was intense.</t>
		<h>Ebola Epidemic breaks out in Zaire.</h>
	</pair>
	<pair id="248" entailment="NO" task="IR" length="short" >
		<t>Ecuador has received short shrift in U.S. policy debates. Yet in recent years, significant public debate has taken place in Ecuador on the joint U.S./Colombian initiative and its effects on Ecuador and its citizens.</t>
		<h>Peru debates border region with Ecuador.</h>
	</pair>
	<pair id="249" entailment="NO" task="IR" length="short" >
		<t>Elsewhere, Mozambique took its first ever Olympic gold medal when Maria Mutola won the women's eight-hundred metres, while the men's ten-thousand-metres went to the Ethiopian Haile Gebrselassie.</t>
		<h>The women's ten thousand metres champion is from Mozambique.</h>
	</pair>
	<pair id="250" entailment="NO" task="IR" length="short" >
		<t>English has been written using the Latin alphabet since around the ninth century. (Before that, Old English had been written using the Anglo-Saxon Futhorc.) The spelling system or orthography of English is historical, not phonological.</t>
		<h>A spelling reform was approved in all German speaking countries.</h>
	</pair>
	<pair id="251" entailment="YES" task="IR" length="short" >
		<t>Estimates vary widely, but it is believed there are up to 100 million children toiling in homes, factories, shops, fields, brothels and on the streets of rural and urban India.</t>
		<h>Child labor is widely used in Asia.</h>
	</pair>
	<pair id="252" entailment="NO" task="IR" length="long" >
		<t>Europe's economic environment has altered considerably over the last thirty years, and the economies of European countries have progressively opened up to the global economy. As a result, the competitiveness of the European economies is dependent not just on production costs, but also on the performance of pension and social security systems guaranteeing security for the future.</t>
		<h>National pension systems currently adopted in Europe are in difficulties.</h>
	</pair>
	<pair id="253" entailment="NO" task="IR" length="long" >
		<t>Everest Grand Circle Expedition, Nepal and Tibet. First circumambulation of Everest; trekking, skiing, and mountaineering. First American winter ascent of Pumori (elev. 23,422'). Immortalized in the book Everest Grand Circle. Ned Gillette, Jan Reynolds, Jim Bridwell, Steve McKinney, Craig Calonica and Rick Barker.</t>
		<h>A woman succeeds in climbing Everest solo.</h>
	</pair>
	<pair id="254" entailment="YES" task="IR" length="short" >
		<t>Every year Israel jails individuals simply because they refuse to perform military service for reasons of conscience.</t>
		<h>People are willing to risk imprisonment rather than perform military service.</h>
	</pair>
	<pair id="255" entailment="NO" task="IR" length="short" >
		<t>Every year, about a quarter of all children sustain an injury serious enough to require medical attention, school absences, and/or bed rest.</t>
		<h>Fireworks may cause serious injuries.</h>
	</pair>
	<pair id="256" entailment="NO" task="IR" length="short" >
		<t>Ewald, now 74, headed the East German Sports Federation from 1961 to 1988. He was found guilty of making 142 East German sportswomen, mostly swimmers and athletes, take banned performance-enhancing drugs.</t>
		<h>Several sportswomen have been accused of doping.</h>
	</pair>
	<pair id="257" entailment="NO" task="IR" length="short" >
		<t>Fake prehistoric rock art of a caveman with a shopping trolley has been hung on the walls of the British Museum.</t>
		<h>Prehistoric art discovered in South Africa.</h>
	</pair>
	<pair id="258" entailment="YES" task="IR" length="short" >
		<t>Fiona North, Ophthalmic Adviser with the SHSSB added: Eye injuries caused by fireworks are extremely serious and can permanently damage eyesight. I would urge those who are co-ordinating efficient firework displays to use appropriate eye protection.</t>
		<h>Fireworks may cause serious injuries.</h>
	</pair>
	<pair id="259" entailment="NO" task="IR" length="long" >
		<t>First Canadian and then Dutch peacekeepers were deployed in Srebrenica. Seven hundred and fifty lightly armed UN peace-keepers were responsible for disarming Srebrenica's Muslim defenders and "deterring" Bosnian Serb attacks against the safe area. Two years later, a Serb flag flew where the UN's once did and 7,079 Muslim men were missing.</t>
		<h>Dutch photos of Srebrenica have disappeared.</h>
	</pair>
	<pair id="260" entailment="NO" task="IR" length="short" >
		<t>Floods are one of Europe's most widespread disasters. Major flooding has occurred nearly every year somewhere on our continent during the last few decades.</t>
		<h>Flooding in Europe causes major economic losses.</h>
	</pair>
	<pair id="261" entailment="YES" task="IR" length="long" >
		<t>For example, the fields of Western farmers feed the United States and many other parts of the world, and India's irrigation systems have enabled that country to be self-sufficient in food production since 1974. In addition, in many parts of the world dams have helped to remedy life-threatening problems such as poverty from lack of economic development, famine as a result of drought, devastation from floods, and continued disease from lack of potable water supplies.</t>
		<h>Dam building prevents life-threatening situations.</h>
	</pair>
	<pair id="262" entailment="YES" task="IR" length="long" >
		<t>For women earning 22,000 a year, the total pay accumulated after six months maternity leave would be just 5,300 in the UK and 5,850 in Ireland. Entitlements in Germany would also be relatively low, at 5,900, along with those in France, Spain and the Netherlands, all at 6,750. At the other end of the scale, pay received after six months leave in Italy would be 9,150 while in Denmark and Norway it would be as much as 11,000.</t>
		<h>Maternity leave varies in Europe.</h>
	</pair>
	<pair id="263" entailment="YES" task="IR" length="short" >
		<t>Foreign Carmakers Gain in Russia. The likes of Daewoo, Ford, Renault, and more can't produce fast enough.</t>
		<h>European cars sell in Russia.</h>
	</pair>
	<pair id="264" entailment="YES" task="IR" length="short" >
		<t>France is the only country with two fully governmental elections. Parliamentary elections in France, when they create a new parliamentary majority, lead to a new government.</t>
		<h>Parliamentary elections may lead to a new government in France.</h>
	</pair>
	<pair id="265" entailment="NO" task="IR" length="long" >
		<t>Fujimori charged that on January 26, 1995, Ecuador fired the first shot, an allegation denied by Ecuador's leader, Sixto Duran-Ballen. Predictably, each side blamed the other for starting the 1995 conflict, just as each pointed the finger of guilt to the other for provoking the border war of 1941, when Peru took most of the 120,000 square miles in contention between the two countries.</t>
		<h>President Fujimori was re-elected in 1995.</h>
	</pair>
	<pair id="266" entailment="NO" task="IR" length="short" >
		<t>Glue-sniffing and other forms of solvent abuse are being overlooked in the fight against drugs, according to a new report.</t>
		<h>Glue-sniffing is common among youngsters.</h>
	</pair>
	<pair id="267" entailment="NO" task="IR" length="short" >
		<t>Since the ancient Greeks, inhalation has been recognized as a highly effective means of ingesting drugs. The extensive capillary surface area of the lungs allows rapid absorption, with a subsequent "rush" that has often been described as second in intensity only to intravenous injection.</t>
		<h>Glue-sniffing is common among youngsters.</h>
	</pair>
	<pair id="268" entailment="YES" task="IR" length="short" >
		<t>Greece objects to the neighbouring Skopje government using the name Macedonia, saying it implies claims on a Greek province of the same name.</t>
		<h>Greece and Macedonia are in dispute over name.</h>
	</pair>
	<pair id="269" entailment="NO" task="IR" length="short" >
		<t>His (or her) mandate is always to form a coalition based on a majority in the Dutch Parliament and a general agreement on policy ('regeerakkoord'). During a formation parties barter, letting go of some goals to achieve others.</t>
		<h>Three parties form a Dutch coalition government.</h>
	</pair>
	<pair id="270" entailment="NO" task="IR" length="short" >
		<t>His group's recently developed computer program, which provides group intelligence for a swarm of mini-robots to rapidly pin-point a source of contagion, can also be used by a group of humans carrying minicomputers, global positioning receivers, and simple radio equipment to find a skier buried in whiteness.</t>
		<h>Robots are used to find avalanche victims.</h>
	</pair>
	<pair id="271" entailment="NO" task="IR" length="long" >
		<t>Hubble is helping astronomers precisely calculate the age of the universe by providing accurate distances to galaxies, an important prerequisite for calculating age. Hubble measures the distances to neighboring galaxies by finding accurate "milepost markers," a special class of pulsating star called Cepheid variables. These, in turn, are being used to calibrate more remote milepost markers.</t>
		<h>Hubble discovers black holes.</h>
	</pair>
	<pair id="272" entailment="NO" task="IR" length="short" >
		<t>If you have an immediate problem with ice dams, you should remove the snow from the part of the roof directly above the ice dam. This limits the amount of water that can collect behind the dam.</t>
		<h>Dam building prevents life-threatening situations.</h>
	</pair>
	<pair id="273" entailment="NO" task="IR" length="short" >
		<t>In 1979, the very first cases of AIDS appeared in New York. Cases of the disease that had never been seen prior to 1979, but is now considered more deadly than the bubonic plague, continued to surface in California and New York, almost exclusively in homosexual men.</t>
		<h>AIDS spreads in Africa.</h>
	</pair>
	<pair id="274" entailment="NO" task="IR" length="short" >
		<t>In 1999, Victor Conte was sent two vials of a new drug by a chemist he knew and he started giving it to some of his clients. Including says Conte, one of Americas most iconic sportswomen, Marion Jones, who was about to compete in the 2000 Sydney Olympics.</t>
		<h>Sportswomen have been suspected of doping.</h>
	</pair>
	<pair id="275" entailment="NO" task="IR" length="short" >
		<t>In Bosnia, diplomatic determination combined with military muscle to create an opportunity to secure a peace rather than permit instability to undermine this fragile region and U.S. interests.</t>
		<h>The Dayton Peace Treaty was formulated to end the war in Bosnia.</h>
	</pair>
	<pair id="276" entailment="NO" task="IR" length="long" >
		<t>In Britain, they channel their energies into gardening and riding. In Holland, they travel by bicycle to prove that they are of the people. But, conforming to a national stereotype, the Italian royal family, exiled from their homeland for 60 years, prefer fast cars and beautiful women.</t>
		<h>Italian royal family returns home.</h>
	</pair>
	<pair id="277" entailment="YES" task="IR" length="short" >
		<t>In February of 1995, one man single-handedly bankrupted the bank that financed the Napoleonic Wars. Founded in 1762, Barings Bank was Britain's oldest merchant bank and Queen Elizabeth's personal bank.</t>
		<h>Barings was Britain's oldest merchant bank.</h>
	</pair>
	<pair id="278" entailment="YES" task="IR" length="long" >
		<t>In November 1990, the president announced that opposition political parties would be permitted to organize in 1991. Several new parties emerged, including the Democratic Republican Movement (MDR), the Liberal Party (LP), the Democratic and Socialist Party (PSD), and the Coalition for the Defense of the Republic (CDR).</t>
		<h>Several new political parties emerged.</h>
	</pair>
	<pair id="279" entailment="NO" task="IR" length="long" >
		<t>In November 2005, the EU announced a partial suspension of the PCA with all subcommittees and the Cooperation Committee suspended indefinitely. An arms embargo has also put in place, whilst a year-long visa ban has been imposed upon 12 Uzbek officials believed to have played a part in the forcible suppression of the Andijan demonstrations.</t>
		<h>The EU partially refuses commission candidates.</h>
	</pair>
	<pair id="280" entailment="NO" task="IR" length="short" >
		<t>In the history of art, prehistoric art is all art produced in preliterate cultures (prehistory), beginning somewhere in very late geological history.</t>
		<h>Prehistoric art discovered in South Africa.</h>
	</pair>
	<pair id="281" entailment="NO" task="IR" length="short" >
		<t>In this respect, the reforms required across Europe are similar: stronger incentives within pension systems to delay retirement, rules which facilitate gradual retirement, incentives for workers to save for their retirement, and public information measures to improve awareness of the options available.</t>
		<h>National pension systems currently adopted in Europe are in difficulties.</h>
	</pair>
	<pair id="282" entailment="NO" task="IR" length="short" >
		<t>It also raised questions about the quality of financial regulation in Singapore, where derivatives losses run up by former trader Nick Leeson led to the 1995 collapse of Barings Plc.</t>
		<h>Nick Leeson was arrested for collapse of Barings Bank PLC.</h>
	</pair>
	<pair id="283" entailment="NO" task="IR" length="short" >
		<t>It is estimated that the disaster resulting from the deliberate crash of a Jumbo-Jet on a nuclear power station would be a multiple of the Chernobyl accident in the worst case by a factor of 60.</t>
		<h>The Chernobyl disaster had repercussions outside the ex-USSR.</h>
	</pair>
	<pair id="284" entailment="YES" task="IR" length="long" >
		<t>It was difficult to assess the objectives behind increased militia activity in East Timor, but its intent seemed to be to continue a pattern of violence against civilians and the United Nations Transitional Administration in East Timor (UNTAET) in order to undermine the transition process, Hedi Annabi, Assistant Secretary-General for Peacekeeping Operations, told the Security Council this morning.</t>
		<h>Guerrillas increase activity in East Timor.</h>
	</pair>
	<pair id="285" entailment="YES" task="IR" length="short" >
		<t>Italian director Federico Fellini was older than his American peers at his first nomination and, like other foreigners, had not been nominated for his earlier masterworks, "La Strada" and "Nights of Cabiria", though both films had won the Best Foreign-Language Picture in 1956 and 1957, respectively. Fellini later received an Honorary Oscar in 1993, which was basically a compensatory gesture.</t>
		<h>An Italian director is awarded an honorary Oscar.</h>
	</pair>
	<pair id="286" entailment="YES" task="IR" length="short" >
		<t>Italian film-maker, Fellini was awarded an honorary Oscar for lifetime achievement. He died on October 31, 1993.</t>
		<h>An Italian director is awarded an honorary Oscar.</h>
	</pair>
	<pair id="287" entailment="YES" task="IR" length="short" >
		<t>Italy's highest court has upheld a court verdict that partially cleared former Prime Minister Giulio Andreotti of having colluded with the Mafia.</t>
		<h>Andreotti is accused of Mafia collusion.</h>
	</pair>
	<pair id="288" entailment="YES" task="IR" length="short" >
		<t>Jill Pilgrim, general counsel of USA Track and Field, brought up the issue during a panel on women's sports at the sports lawyers conference. Pilgrim said the law regarding who is legally considered a woman is changing as sex-change operations become more common.</t>
		<h>Sex-change operations become more common.</h>
	</pair>
	<pair id="289" entailment="YES" task="IR" length="long" >
		<t>Kieslowski later said that he abandoned documentary filmmaking due to two experiences: the censorship of Workers '71, which caused him to doubt whether truth could be told literally under an authoritarian regime, and an incident during the filming of Station (1981) in which some of his footage was nearly used as evidence in a criminal case. He decided that fiction not only allowed more artistic freedom, but could portray everyday life more truthfully.</t>
		<h>Kieslowski is a director.</h>
	</pair>
	<pair id="290" entailment="YES" task="IR" length="short" >
		<t>Last week, saw the fall of the Dutch right wing coalition government, made up of the Christian-democrats (CDA) led by Prime Minister Jan Peter Balkenende, the right wing liberal party (VVD) and the so-called left-liberal D66.</t>
		<h>Three parties form a Dutch coalition government.</h>
	</pair>
	<pair id="291" entailment="NO" task="IR" length="short" >
		<t>LISBON, Jan. 22 (Xinhuanet) -- Anibal Cavaco Silva, a former prime minister, won Portugal's presidential election on Sunday.</t>
		<h>New Portuguese prime minister is elected.</h>
	</pair>
	<pair id="292" entailment="NO" task="IR" length="short" >
		<t>Macedonia seems confident it can weather the storm, but some fear Athens may soon take things up a notch.</t>
		<h>Greece and Macedonia are in dispute over name.</h>
	</pair>
	<pair id="293" entailment="YES" task="IR" length="short" >
		<t>Medium-size black holes actually do exist, according to the latest findings from NASA's Hubble Space Telescope, but scientists had to look in some unexpected places to find them. The previously undiscovered black holes provide an important link that sheds light on the way in which black holes grow.</t>
		<h>Hubble discovers black holes.</h>
	</pair>
	<pair id="294" entailment="YES" task="IR" length="short" >
		<t>Mental health problems in children and adolescents are on the rise, the British Medical Association has warned, and services are ill-equipped to cope.</t>
		<h>Mental health problems increase in the young.</h>
	</pair>
	<pair id="295" entailment="YES" task="IR" length="short" >
		<t>Most people are familiar with the idea of St. Bernards or other dogs taking part in rescue and recovery efforts. Robots might also take part in search and rescue missions.</t>
		<h>Robots are used to find missing victims.</h>
	</pair>
	<pair id="296" entailment="NO" task="IR" length="short" >
		<t>Mozambique's Maria Mutola and Israel's Alex Averbukh produced the best performances of the year, in the women's 800 metres and men's pole vault, at the Super Grand Prix in Madrid on Saturday.</t>
		<h>The women's ten thousand metres champion is from Mozambique.</h>
	</pair>
	<pair id="297" entailment="NO" task="IR" length="short" >
		<t>Mr Gregory's conclusion in 1994 was that the ceremony, transferred to the more convenient nearest Sunday, was dying out. However, that year the Conservative government proclaimed "festivities" to celebrate the 50th anniversary of the Normandy landings.</t>
		<h>50th Anniversary of Normandy Landings lasts a year.</h>
	</pair>
	<pair id="298" entailment="YES" task="IR" length="short" >
		<t>NASA's two Great Observatories, the Hubble Space Telescope and the Chandra X-ray Observatory, have independently provided what could be the best direct evidence yet for the existence of an event horizon, the defining feature of a black hole.</t>
		<h>Hubble discovers black holes.</h>
	</pair>
	<pair id="299" entailment="YES" task="IR" length="short" >
		<t>Nevertheless, increased longevity and falling birth rates are major factors making many state pension systems across Europe unsustainable in their present form. Some member states have already introduced major reforms (e.g. Germany, France and Austria) others have continued to adapt their existing systems.</t>
		<h>National pension systems currently adopted in Europe are in difficulties.</h>
	</pair>
	<pair id="300" entailment="YES" task="IR" length="long" >
		<t>Nevertheless, the international reputation of some Polish artists, notably the film maker Krzysztof Kieslowski, has never been higher. To use a crass commercial yardstick, the DVD boxed set of his Decalogue series (ten one-hour dramas based loosely on the Ten Commandments, made for Polish TV in 1988) is currently number 3,700 in Amazon.com's sales rankings (about even with The Alfred Hitchcock Signature Collection).</t>
		<h>Kieslowski is a film and TV director.</h>
	</pair>
	<pair id="301" entailment="NO" task="IR" length="short" >
		<t>New York boasts the largest number of billionaires, with 40 residing in the Big Apple. The world's youngest billionaire is 22-year-old Hind Hariri, daughter of assassinated former Lebanese Prime Minister Rafik Hariri.</t>
		<h>The number of billionaires increases.</h>
	</pair>
	<pair id="302" entailment="NO" task="IR" length="short" >
		<t>Next year is the 50th anniversary of the Normandy invasion, an event that wouldn't have been possible without the Liberty ships. The volunteers hope to raise enough money to sail the O'Brien to France for the big D-Day celebration.</t>
		<h>50th Anniversary of Normandy Landings lasts a year.</h>
	</pair>
	<pair id="303" entailment="NO" task="IR" length="short" >
		<t>Nicholas Burns stated in an exclusive interview for "Utrinski Vesnik" from Pristina that it would be disgraceful if Athens puts a veto on Macedonia's application for membership in the European Union and NATO.</t>
		<h>Greece and Macedonia are in dispute over name.</h>
	</pair>
	<pair id="304" entailment="YES" task="IR" length="short" >
		<t>Nick Leeson was jailed for fraud following the collapse of Barings Bank in 1995. He had run up losses of 850m on the Far East stock markets.</t>
		<h>Nick Leeson was arrested for collapse of Barings Bank PLC.</h>
	</pair>
	<pair id="305" entailment="NO" task="IR" length="short" >
		<t>Northwest Strikes: If Northwest flight attendants go on strike on the 15th, what does that mean for travelers? I have a trip booked on the 24th. Will NW rebook us with other airlines?</t>
		<h>Italian flight assistants go on strike.</h>
	</pair>
	<pair id="306" entailment="YES" task="IR" length="short" >
		<t>Oh Eun-sun was the first Korean woman to climb Mt. Everest solo. For all the hardships she must have endured, she merely says that she was lucky. She now reminisces about the days she spent in that mountain.</t>
		<h>A woman succeeds in climbing Everest solo.</h>
	</pair>
	<pair id="307" entailment="YES" task="IR" length="short" >
		<t>On 24 March 1992, the number 3 power generating unit at the Leningrad Atomic Power Station in Sosnovyi Bor underwent an emergency shutdown. The plant suffered a steam leak, which spewed a total of some 3 thousand curies into the atmosphere.</t>
		<h>Nuclear Power Plant of Sosnovyi Bor suffers an emergency shut down.</h>
	</pair>
	<pair id="308" entailment="YES" task="IR" length="short" >
		<t>ON 29 June the Dutch right-wing coalition government collapsed. It was made up of the Christian-democrats (CDA) led by Prime Minister Jan Peter Balkenende, the right wing liberal party (VVD) and the so-called 'left-liberal' D66.</t>
		<h>Three parties form a Dutch coalition government.</h>
	</pair>
	<pair id="309" entailment="NO" task="IR" length="long" >
		<t>On February 1, 1990, during a spacewalk, Alexander Serebrov dons an experimental flying armchair that had been delivered to Mir with Kvant 2. Unlike U.S. astronauts, who flew untethered flights with a similar device, the Soviet cosmonaut remains attached to the station with a safety tether, since there is no space shuttle to pick him up in case of an emergency.</t>
		<h>US shuttle Atlantis docks with the Mir space station.</h>
	</pair>
	<pair id="310" entailment="YES" task="IR" length="long" >
		<t>On July 12 Portuguese President Jorge Sampaio asks Pedro Santana Lopes to form a government. The new government is sworn in on July 17 and includes António Monteiro as foreign minister, Daniel Sanches as interior minister, and António Bago Flix as finance minister; Paulo Portas remains defense minister.</t>
		<h>New Portuguese prime minister is elected.</h>
	</pair>
	<pair id="311" entailment="YES" task="IR" length="short" >
		<t>On June 29, 1995, the Space Shuttle Atlantis made history when it docked with the Russian Mir space station, as shown in this photograph.</t>
		<h>US shuttle Atlantis docks with the Mir space station.</h>
	</pair>
	<pair id="312" entailment="NO" task="IR" length="short" >
		<t>Oscar-winning director Franco Zeffirelli has been awarded an honorary knighthood for his "valuable services to British performing arts".</t>
		<h>Italian director is awarded an honorary Oscar.</h>
	</pair>
	<pair id="313" entailment="YES" task="IR" length="short" >
		<t>Over a course of days, the bank went from apparent strength to bankruptcy. Barings was Britain's oldest merchant bank. It had financed the Napoleonic wars, the Louisiana purchase, and the Erie Canal. Barings was the Queen's bank.</t>
		<h>Barings was Britain's oldest merchant bank.</h>
	</pair>
	<pair id="314" entailment="NO" task="IR" length="long" >
		<t>People who are deaf or have hearing impairments, those who are blind or have vision impairments, and those with mobility impairments may face unique challenges in an emergency. Their ability to detect a fire or escape its effects may be hindered by their impairments. As a result, people with these impairments are at a greater risk of death or injury due to fire.</t>
		<h>Deaf people encounter problems in the social community.</h>
	</pair>
	<pair id="315" entailment="YES" task="IR" length="long" >
		<t>Political parties in PNG lack ideological conviction and rely almost exclusively on patronage politics, personalism, and regional bases. Several parties have emerged in Papua New Guinean politics. In the House of Assembly elected in 1973, the Pangu Pati, headed by Michael Somare, formed a coalition government with the People's Progress Party, and Somare became prime minister.</t>
		<h>Several new political parties emerged.</h>
	</pair>
	<pair id="316" entailment="YES" task="IR" length="short" >
		<t>President Chirac has been advised that his resumption of nuclear testing would precipitate an international boycott of French products.</t>
		<h>International pressure is exerted to end French nuclear tests.</h>
	</pair>
	<pair id="317" entailment="YES" task="IR" length="short" >
		<t>President Fujimori was first elected in 1990, and then re-elected in 1995 under a new constitution.</t>
		<h>President Fujimori was re-elected in 1995.</h>
	</pair>
	<pair id="318" entailment="YES" task="IR" length="short" >
		<t>President Vladimir Putin vowed Monday to track down the killers of Anna Politkovskaya, while her colleagues at Novaya Gazeta pledged to continue her work despite dangers.</t>
		<h>Anna Politkovskaya was murdered.</h>
	</pair>
	<pair id="319" entailment="NO" task="IR" length="short" >
		<t>Prime Minister Jos Manuel Duro Barroso resigns. He is to assume the presidency of the European Commission later in the year (the European Parliament approves him on July 22).</t>
		<h>New Portuguese prime minister is elected.</h>
	</pair>
	<pair id="320" entailment="NO" task="IR" length="short" >
		<t>Rabies is a viral disease of mammals and is transmitted primarily through bites. Annually, 7,000 to 8,000 rabid animals are detected in the United States, with more than 90 percent of the cases in wild animals.</t>
		<h>Rabies is fatal in humans.</h>
	</pair>
	<pair id="321" entailment="YES" task="IR" length="short" >
		<t>Rabies virus infects the central nervous system, causing encephalopathy and ultimately death. Early symptoms of rabies in humans are nonspecific, consisting of fever, headache, and general malaise.</t>
		<h>Rabies is fatal in humans.</h>
	</pair>
	<pair id="322" entailment="NO" task="IR" length="short" >
		<t>Research workers of the German archaeological institute have discovered a mummy in permafrost at excavation work in Mongolia of approximately 2,500 years old.</t>
		<h>Altai ice maiden triggers major dispute.</h>
	</pair>
	<pair id="323" entailment="NO" task="IR" length="long" >
		<t>Ronaldo Luiz Nazario da Silva is quite simply one of the greatest strikers in the history of world football, capable of leaving an entire team for dead with his darting runs and dribbling ability, voted FIFA World Player of the Year on three occasions and already a double FIFA World Cup winner.</t>
		<h>FIFA selects world football player of the year 1994.</h>
	</pair>
	<pair id="324" entailment="YES" task="IR" length="short" >
		<t>Russia doesn't excel in auto manufacturing, but it is tops in other areas. The country's great wealth in oil, natural gas, and metals, in addition to generating revenue for the government, is creating a new middle class that craves European, Japanese and American cars.</t>
		<h>European cars sell in Russia.</h>
	</pair>
	<pair id="325" entailment="YES" task="IR" length="short" >
		<t>Russian cosmonaut Valery Polyakov set the record for the longest continuous amount of time spent in space, a staggering 438 days, between 1994 and 1995.</t>
		<h>Russians hold record for longest stay in space.</h>
	</pair>
	<pair id="326" entailment="NO" task="IR" length="short" >
		<t>Seal hunting has been a tradition in Norway for thousands of years, but has dwindled recently with only about half the annual 1,200 quota being killed each year.</t>
		<h>Seal-hunting endangers species.</h>
	</pair>
	<pair id="327" entailment="NO" task="IR" length="short" >
		<t>Secretary-General Kofi Annan and Nane Annan are greeted by President Fidel Castro upon their arrival at Jose Marti Airport in Havana on April 10.</t>
		<h>Castro visits the UN.</h>
	</pair>
	<pair id="328" entailment="NO" task="IR" length="short" >
		<t>September 26 - Trial against former Italian Prime Minister Giulio Andreotti, accused of Mafia connections, begins.</t>
		<h>Andreotti collaborates with the Mafia.</h>
	</pair>
	<pair id="329" entailment="YES" task="IR" length="short" >
		<t>September 26 - Trial against former Italian Prime Minister Giulio Andreotti, accused of Mafia connections, begins.</t>
		<h>Andreotti is accused of Mafia collusion.</h>
	</pair>
	<pair id="330" entailment="NO" task="IR" length="short" >
		<t>Sida does not take any new decisions on support to projects in the Baltic states.</t>
		<h>Baltic Countries join the EU.</h>
	</pair>
	<pair id="331" entailment="NO" task="IR" length="long" >
		<t>Speaking about the papal visit, Castro also said the government had agreed to make available half of its transport to ensure people can attend masses the pope will celebrate in the cities of Havana, Santa Clara, Camaguey and Santiago de Cuba. Cuban church authorities have been concerned there will not be enough transport.</t>
		<h>Papal travel is affected by political concerns.</h>
	</pair>
	<pair id="332" entailment="YES" task="IR" length="short" >
		<t>Stony Brook, NY (1/10/02)- The discovery of paleolithic art in a cave in South Africa is causing researchers to consider an older and less Euro-centric view of the origins of what is considered 'modern behavior'.</t>
		<h>Prehistoric art discovered in South Africa.</h>
	</pair>
	<pair id="333" entailment="NO" task="IR" length="short" >
		<t>Strong support was given to water conservation, recycling and demand reduction options, while storage augmentation (dam building) was rejected on the grounds that there would not be sufficient water to fill any new dams.</t>
		<h>Dam building prevents life-threatening situations.</h>
	</pair>
	<pair id="334" entailment="NO" task="IR" length="short" >
		<t>Thanks to the thirty Heads who responded to my question about maternity leave. Clearly, the amount of maternity leave offered to teachers at international schools varies greatly from school to school.</t>
		<h>Maternity leave varies in Europe.</h>
	</pair>
	<pair id="335" entailment="NO" task="IR" length="short" >
		<t>The accident in the Ukrainian nuclear power plant at Chernobyl on April 26, 1986 brought along great harm for many people. There were immediate damages and consequential burdens for human beings, the environment and the economy over long distances.</t>
		<h>Nuclear Power Plant of Sosnovyi Bor suffers an emergency shut down.</h>
	</pair>
	<pair id="336" entailment="NO" task="IR" length="long" >
		<t>The agreement also stated a period of transition for the Baltic countries to last until December 31, 1999. This was a much shorter period than that which was assigned to the Central European countries (their transition periods were declared to be 10 years). Estonia declined the transition period, Latvia received a transition period of four years, and Lithuania received a transition period of six years.</t>
		<h>Baltic Countries join the EU.</h>
	</pair>
	<pair id="337" entailment="NO" task="IR" length="short" >
		<t>The British tabloids portrayed Nicholas Leeson as a working-class villain who single-handedly brought down Barings PLC, a 233-year-old London merchant bank that helped finance the Napoleonic wars.</t>
		<h>Barings was Britain's oldest merchant bank.</h>
	</pair>
	<pair id="338" entailment="YES" task="IR" length="short" >
		<t>The chain of events which led to the collapse of Barings, Britain's oldest merchant bank, is a demonstration of how not to manage a derivatives operation.</t>
		<h>Barings was Britain's oldest merchant bank.</h>
	</pair>
	<pair id="339" entailment="NO" task="IR" length="short" >
		<t>The conference found that many Australians experience discrimination through the Governmental, penal, legal and health care systems because of their mental health, race, skin colour, sexuality, sexual formation or refugee status.</t>
		<h>Mental health problems increase in the young.</h>
	</pair>
	<pair id="340" entailment="YES" task="IR" length="short" >
		<t>The Dayton Peace Accords for Bosnia and Herzegovina was the first major peace agreement adopted after the Beijing conference, in December 1995.</t>
		<h>The Dayton Peace Treaty was formulated to end the war in Bosnia.</h>
	</pair>
	<pair id="341" entailment="NO" task="IR" length="short" >
		<t>The discovery is based on velocity measurements of a whirlpool of hot gas orbiting the black hole.</t>
		<h>Hubble discovers black holes.</h>
	</pair>
	<pair id="342" entailment="NO" task="IR" length="long" >
		<t>The discovery of the body of a warrior - thought to have died in battle more than 2,000 years ago - could help archaeologists to pinpoint the site of an ancient holy site. The young warrior, aged about 30, with his spear, a sword, his belt and scabbard, stunned archaeologists who found his stone coffin.</t>
		<h>Altai ice maiden triggers major dispute.</h>
	</pair>
	<pair id="343" entailment="NO" task="IR" length="short" >
		<t>The Ebro Delta (delta de l'Ebro) is the largest humid zone in Catalonia. It is the second most important natural aquatic habitat in Spain after the Doana National Park. The Delta is of international importance for its plant species and its fauna.</t>
		<h>The Ebro Delta is used for farming.</h>
	</pair>
	<pair id="344" entailment="YES" task="IR" length="long" >
		<t>The ecological problems stem in large part from the fact that the brackish water and productive coastal wetlands and natural areas are often supplied with nutrient-rich irrigation return water, sometimes from rice farming. The Ebro Delta and its wetlands suffer similar water quality problems since they lie around the fringes of the large Delta farm region.</t>
		<h>The Ebro Delta is used for farming.</h>
	</pair>
	<pair id="345" entailment="NO" task="IR" length="long" >
		<t>The eighth Paralympic Winter Games are set to take place in Salt Lake City, Utah. For only the second time the Games are being held outside Europe, following the 1998 Winter Paralympics in Nagano, Japan. And for the first time ever, there is just one combined organising committee for both the Winter Olympic and Paralympic Games. Just 10 days after the Winter Olympics concludes, the Paralympics will begin in the same venue.</t>
		<h>The 2002 Olympic Winter games took place in Salt Lake.</h>
	</pair>
	<pair id="346" entailment="YES" task="IR" length="long" >
		<t>The first dinosaur remains in south-east Asia were found in Laos as early as 1936, but little else eventuated until the 1980s. Much of the area is heavily vegetated, and although difficult to explore, promises many significant finds in the future. Thailand has provided the best finds, particularly from the Khorat Group, which covers the period from the late Triassic to the early Cretaceous .</t>
		<h>Dinosaur remains were found in Asia.</h>
	</pair>
	<pair id="347" entailment="NO" task="IR" length="long" >
		<t>The first half of 1997 has been a year of considerable progress for East Timor in the international arena. In April, a majority of members of the UN Commission on Human Rights voted in support of a strong resolution on East Timor, criticising the Indonesian government for its lack of progress on human rights in East Timor and calling for concrete steps to be taken to address the continuing violations.</t>
		<h>Guerrillas increase activity in East Timor.</h>
	</pair>
	<pair id="348" entailment="YES" task="IR" length="long" >
		<t>The floods were exceptional since they affected an extensive area across Europe from the UK to Spain and as far east as the Black Sea coast. Economic losses amounted to EUR 9.2 bn in Germany, EUR 2.9 bn in Austria and EUR 2.3 bn in the Czech Republic. Total economic damage exceeds EUR 15 bn.</t>
		<h>Flooding in Europe causes major economic losses.</h>
	</pair>
	<pair id="349" entailment="YES" task="IR" length="long" >
		<t>The ghost shirt was then donated to the Glasgow Museum in 1892 by an Indian interpreter and has remained a visitor attraction for 100 years. It became the subject of an ownership wrangle when descendants of the Sioux tribe petitioned for its return in 1995. The Wounded Knee Survivors Association including a Lakota elder had it returned to the tribe.</t>
		<h>A Sioux ghost shirt was returned by a Scottish museum.</h>
	</pair>
	<pair id="350" entailment="NO" task="IR" length="short" >
		<t>The golden jewellery, found in an intact Royal Macedonian tomb in 1977, is exquisite. It is now the prize exhibit in the archaeological museum in Thessaloniki and the label says that it came from the tomb of Philip II, Alexander the Great's father.</t>
		<h>Alexander the Great's Tomb remains undiscovered.</h>
	</pair>
	<pair id="351" entailment="YES" task="IR" length="short" >
		<t>The group, along with a broad coalition of disarmament, environmental, peace, and religious organizations, expects the boycott to put pressure on French companies to exert their economic influence and encourage Chirac to end all nuclear weapons testing.</t>
		<h>International pressure is exerted to end French nuclear tests.</h>
	</pair>
	<pair id="352" entailment="YES" task="IR" length="short" >
		<t>The increased amounts of carbon dioxide (CO2) and other greenhouse gases (GHGs) are the primary causes of the human-induced component of global warming.</t>
		<h>Greenhouse effect changes global climate.</h>
	</pair>
	<pair id="353" entailment="NO" task="IR" length="short" >
		<t>The Industrial and Commercial Bank of China Ltd. raised $19.07 billion Friday after pricing its initial public offering at HK$3.07 (39 cents), the top end of its indicative price range, to become the world's biggest ever IPO.</t>
		<h>The merger of Japanese Banks creates the world's biggest bank.</h>
	</pair>
	<pair id="354" entailment="NO" task="IR" length="long" >
		<t>The International Olympic Committee has leapt to the defence of the drug-testing lab at the centre of the Merlene Ottey doping case. Athletics' governing body, the IAAF, last week cleared Ottey of accusations of steroid use and lifted a two-year ban after their arbitration panel said the IOC-accredited lab in Lausanne improperly tested Ottey's urine sample.</t>
		<h>Sportswomen have been accused of doping.</h>
	</pair>
	<pair id="355" entailment="NO" task="IR" length="short" >
		<t>The investigation came about following the collapse of Barings Bank, when one of its traders based in Singapore, Nick Leeson, amassed losses of the order of 600-700 million without the bank being aware of it.</t>
		<h>Nick Leeson was arrested for collapse of Barings Bank PLC.</h>
	</pair>
	<pair id="356" entailment="NO" task="IR" length="short" >
		<t>The Italian air transport sector features many typical causes of industrial conflict, including: the troubled economic situation of Alitalia, Italy's flagship airline (IT0404304F); a set of specific factors concerning services delivery; and a marked fragmentation of trade union representation.</t>
		<h>Italian flight assistants go on strike.</h>
	</pair>
	<pair id="357" entailment="NO" task="IR" length="short" >
		<t>The Italian parliament may approve a draft law allowing descendants of the exiled royal family to return home. The family was banished after the Second World War because of the King's collusion with the fascist regime, but moves were introduced this year to allow their return.</t>
		<h>Italian royal family returns home.</h>
	</pair>
	<pair id="358" entailment="YES" task="IR" length="long" >
		<t>The liner notes to the CD surmise that Farrakhan is the author of three selections, "Is She Is, or Is She Ain't", "Don't Touch Me Nylon," and "Female Boxer" and that is quite possible. The most interesting is the first of these three, a topical number on Christie Jorgensen, the subject of a series of sex change operations. While such transexual operations have since become more common, this was the first to receive high publicity.</t>
		<h>Sex-change operations become more common.</h>
	</pair>
	<pair id="359" entailment="YES" task="IR" length="short" >
		<t>The Longest Day ever lengthens. The 25th anniversary celebration of the first Normandy landing lasted three days; the 50th will spread out over a year.</t>
		<h>50th Anniversary of Normandy Landings lasts a year.</h>
	</pair>
	<pair id="360" entailment="NO" task="IR" length="short" >
		<t>The longest mission which the Russian Salyuts supported was 63 days. The second generation Salyuts would fly missions much longer and would need to be resupplied from time to time.</t>
		<h>Russians hold record for longest stay in space.</h>
	</pair>
	<pair id="361" entailment="NO" task="IR" length="long" >
		<t>The longest mission which these Salyuts supported was 63 days. The second generation Salyuts would fly missions much longer and would need to be resupplied from time to time; therefore, a supply ferry was mandatory to maintain a fully operational Salyut for two years with 40,000 pounds of fuel, food, clothing and water.</t>
		<h>Russians hold record for longest stay in space.</h>
	</pair>
	<pair id="362" entailment="YES" task="IR" length="short" >
		<t>The magazine said the number of billionaires worldwide increased by 102 people in 2006 to 793, a record number, largely due to bullish global stock markets. Their total net worth jumped 18 percent to $2.6 trillion.</t>
		<h>The number of billionaires increases.</h>
	</pair>
	<pair id="363" entailment="NO" task="IR" length="short" >
		<t>The main institutionalised forms of recognition for those who have made a significant contribution in the fields of physics, chemistry, medicine, literature, as well as for those working for peace (and more recently in the area of economics), are the Nobel prizes.</t>
		<h>Nobel Peace Prize candidates have been chosen.</h>
	</pair>
	<pair id="364" entailment="YES" task="IR" length="long" >
		<t>The most recent figures from UNAids show a continent divided in two. In north Africa, up to 0.5% of the population has been infected with HIV. In sub-Saharan Africa, that figure is 8.8% but rising to almost 40% in some countries. In four countries - Botswana, Lesotho, Swaziland and Zimbabwe - at least one in three of the population is HIV positive.</t>
		<h>AIDS spreads in Africa.</h>
	</pair>
	<pair id="365" entailment="YES" task="IR" length="short" >
		<t>The mystery of Alexander the Great's tomb still has not unraveled, and locating the burial of Alexander seems to have become an impossible mission for archaeologists.</t>
		<h>Alexander the Great's Tomb remains undiscovered.</h>
	</pair>
	<pair id="366" entailment="NO" task="IR" length="long" >
		<t>The Norwegian Nobel Committee is responsible for the selection of the candidates and the choice of Prize Winners for the Peace Prize. The Committee is composed of five members appointed by the Storting (Norwegian parliament). The Peace Prize is awarded in Oslo, Norway and not in Stockholm, Sweden like the other Nobel Prizes.</t>
		<h>Nobel Peace Prize candidates have been chosen.</h>
	</pair>
	<pair id="367" entailment="NO" task="IR" length="long" >
		<t>The optimal style of dam building is specific to the particular macroproject, the nature of the geophysical worksite (Anon., 2005) as well as social uncertainty, the undertaking management organizations experience, the operational complexities of many kinds of construction machinery and worker nationalities, the macroprojects situational geography and the logistics of its required compositional materials.</t>
		<h>Dam building prevents life-threatening situations.</h>
	</pair>
	<pair id="368" entailment="YES" task="IR" length="short" >
		<t>The original spelling reform of 1996, which was meant to harmonize the spelling rules across the German-speaking countries, turned out to be a major embarrassment if not outright failure.</t>
		<h>A spelling reform was approved in all German speaking countries.</h>
	</pair>
	<pair id="369" entailment="YES" task="IR" length="short" >
		<t>The papers presented show that all European countries are experiencing rapidly aging populations that will cause sharp increases in the cost of retirement income over the next several decades.</t>
		<h>National pension systems currently adopted in Europe are in difficulties.</h>
	</pair>
	<pair id="370" entailment="NO" task="IR" length="short" >
		<t>The party system increased in importance during the Second Republic. Large, strong parties were fostered under the d'Hondt method of proportional representation, and parties soon began to receive state subsidies.</t>
		<h>Several new political parties emerged.</h>
	</pair>
	<pair id="371" entailment="NO" task="IR" length="short" >
		<t>The policy focused on coca eradication from the territories of Peru and Bolivia. During the years of 1996 and 2000, much of the resources of "Andean Initiative" where utilized in intense aerial fumigation in coca producing areas.</t>
		<h>Peru debates border region with Ecuador.</h>
	</pair>
	<pair id="372" entailment="YES" task="IR" length="short" >
		<t>The presidents of Ecuador and Peru say they have agreed to work together to try to find a peaceful solution to their long-running border dispute.</t>
		<h>Peru debates border region with Ecuador.</h>
	</pair>
	<pair id="373" entailment="NO" task="IR" length="short" >
		<t>The royal tombs at Vergina were identified as the ancient capital of Aigai in the 1930s. A royal tomb identified as possibly Philip II of Macedonia, Alexander the Great's father, was found in 1977 by Manolis Andronikos.</t>
		<h>Alexander the Great's Tomb remains undiscovered.</h>
	</pair>
	<pair id="374" entailment="YES" task="IR" length="short" >
		<t>The Salt Lake City 2002 Winter Olympics will take place from February 8th to February 24th 2002. The Paralympics will take place in Salt Lake City from March 7th to March 16th 2002.</t>
		<h>2002 Olympic Winter games take place in Salt Lake.</h>
	</pair>
	<pair id="375" entailment="YES" task="IR" length="short" >
		<t>The Sioux Ghost Shirt was a feature of Glasgow's Kelvingrove Museum for more than 100 years before being repatriated to its land of origin.</t>
		<h>A Sioux ghost shirt was returned by a Scottish museum.</h>
	</pair>
	<pair id="376" entailment="YES" task="IR" length="short" >
		<t>The son of Italy's last king returned to his homeland Monday, ending more than a half-century of exile. Victor Emmanuel and his family landed at a military airport in Rome in a private plane and headed immediately for an audience with Pope John Paul II.</t>
		<h>Italian royal family returns home.</h>
	</pair>
	<pair id="377" entailment="YES" task="IR" length="short" >
		<t>The spread of AIDS in Africa is driven not by unsafe sex but by unsafe medical practice, according to research published last week.</t>
		<h>AIDS spreads in Africa.</h>
	</pair>
	<pair id="378" entailment="YES" task="IR" length="short" >
		<t>The U.S. space shuttle Atlantis, its lights flashing like a beacon, smoothly docked with Russia's space station Mir Wednesday on its mission to pick up U.S. astronaut Shannon Lucid, who has spent a record-breaking six months in orbit.</t>
		<h>US shuttle Atlantis docks with the Mir space station.</h>
	</pair>
	<pair id="379" entailment="NO" task="IR" length="short" >
		<t>The world's fast-growing thirst for water can only be met by purifying sea water as rivers and reservoirs become unable to meet demand, Spain said last week unveiling a major program to fight its own chronic shortages.</t>
		<h>The Ebro Delta is used for farming.</h>
	</pair>
	<pair id="380" entailment="YES" task="IR" length="long" >
		<t>Then China rolled out the fake Panchen Lama, Gyaltsen Norbu, a teenager chosen as the reincarnation of a major lama by the atheist Communist leaders and trained since childhood to spout nationalist slogans while wearing robes. Newspapers reporting on the debacle generally tried to present both sides, but it seems fair to say there's really only one side to this sham and that pretty much nobody in the Tibetan community accepts Norbu as the real Panchen Lama. The Dalai Lama's choice for Panchen Lama, Gedhun Choekyi Nyima, has been in secret Chinese custody since 1995.</t>
		<h>Dalai Lama and the government of the People's Republic of China are in dispute over Panchen Lama's reincarnation.</h>
	</pair>
	<pair id="381" entailment="NO" task="IR" length="short" >
		<t>There are four identified subtypes of Ebola virus. Three of the four have caused disease in humans: Ebola-Zaire, Ebola-Sudan, and Ebola-Ivory Coast. The fourth, Ebola-Reston, has caused disease in non-human primates, but not in humans.</t>
		<h>The Ebola epidemic breaks out in Zaire.</h>
	</pair>
	<pair id="382" entailment="NO" task="IR" length="short" >
		<t>There are many motives for suicide attacks: religious beliefs, nationalistic ideologies, obedience to charismatic and authoritarian leaders, or desire for political change. The modus operandi may vary, whether to use one or several suicide bombers, whether to use men or women.</t>
		<h>People were killed in Tamil suicide attacks.</h>
	</pair>
	<pair id="383" entailment="NO" task="IR" length="short" >
		<t>This coalition took seven months to form, the longest deadlock in Dutch history. It occurred only after negotiations between the CDA and the PvdA failed, first over tax issues, then over the issue of abortion.</t>
		<h>Three parties form a Dutch coalition government.</h>
	</pair>
	<pair id="384" entailment="NO" task="IR" length="short" >
		<t>This course helps students pursuing an AOS or AAS degree, gain an understanding of the experiences of Black people from hearing and deaf communities in America.</t>
		<h>Deaf people encounter problems in the social community.</h>
	</pair>
	<pair id="385" entailment="NO" task="IR" length="short" >
		<t>This is a kind of homework from last year's Halifax Summit. Discussions have taken place on how to rationalize and coordinate the various activities of the international organizations.</t>
		<h>Financial reforms have been proposed at the G7 summit in Halifax.</h>
	</pair>
	<pair id="386" entailment="YES" task="IR" length="short" >
		<t>Three leading Japanese banks have announced an alliance forming the world's largest financial group. Fuji Bank, Dai-Ichi Kangyo and the Industrial Bank of Japan say their operations will be integrated by the spring of 2002.</t>
		<h>Merger of Japanese Banks creates the world's biggest bank.</h>
	</pair>
	<pair id="387" entailment="NO" task="IR" length="short" >
		<t>Thus, China's President repeatedly sent letters and envoys to the Dalai Lama and to the Tibetan Government asking that Tibet "join" the Republic of China.</t>
		<h>Dalai Lama and the government of the People's Republic of China are in dispute over Panchen Lama's reincarnation.</h>
	</pair>
	<pair id="388" entailment="NO" task="IR" length="short" >
		<t>Two of Japan's biggest financial institutions on Friday announced plans to merge and create the world's largest bank, underscoring growing sentiments that the country's long troubled banking system has significantly improved.</t>
		<h>The merger of Japanese Banks creates the world's biggest bank.</h>
	</pair>
	<pair id="389" entailment="NO" task="IR" length="short" >
		<t>Typhoon Chanchu, packing winds up to 170 kph (106 mph) and the strongest typhoon on record to enter the South China Sea in May, made landfall between the cities of Shantou and Xiamen and was advancing northeast, the Hong Kong Observatory said.</t>
		<h>A typhoon batters the Philippines.</h>
	</pair>
	<pair id="390" entailment="YES" task="IR" length="short" >
		<t>Typhoon Xangsane lashed the Philippine capital on Thursday, grounding flights, halting vessels and closing schools and markets after triggering fatal flash floods in the centre of the country.</t>
		<h>A typhoon batters the Philippines.</h>
	</pair>
	<pair id="391" entailment="NO" task="IR" length="short" >
		<t>Typhoon Xangsane was downgraded to a tropical storm Sunday as it moved inland from the central Vietnam coast, where it killed two people, injured at least 80 others and damaged hundreds of homes, officials and state-controlled media reported.</t>
		<h>A typhoon batters the Philippines.</h>
	</pair>
	<pair id="392" entailment="NO" task="IR" length="short" >
		<t>U.S. space shuttle Atlantis and its seven-member crew concluded their pursuit of the International Space Station (ISS) on Wednesday and docked with the orbital outpost at 12:05 EDT (1605 GMT).</t>
		<h>US shuttle Atlantis docks with the Mir space station.</h>
	</pair>
	<pair id="393" entailment="NO" task="IR" length="short" >
		<t>UFJ Holdings Inc. said it wants to merge with Mitsubishi Tokyo Financial Group Inc., a combination that would surpass Citigroup Inc. as the world's biggest bank and accelerate Japan's attempts to clean up bad loans.</t>
		<h>The merger of Japanese Banks creates the world's biggest bank.</h>
	</pair>
	<pair id="394" entailment="NO" task="IR" length="short" >
		<t>Unlike seal hunting in Canada, where pups are hunted for fur, poachers in China catch seals primarily to sell to zoos or to use the genital organs for traditional Chinese medicine.</t>
		<h>Seal-hunting endangers species.</h>
	</pair>
	<pair id="395" entailment="NO" task="IR" length="short" >
		<t>We present a novel approach to enhance avalanche companion rescue using wearable sensing technologies. The time to find and extricate victims is most crucial: once buried by an avalanche, survival chances drop dramatically already after the first 15 minutes.</t>
		<h>Robots are used to find avalanche victims.</h>
	</pair>
	<pair id="396" entailment="YES" task="IR" length="short" >
		<t>While the Baltic countries are set to join the European Union soon, their economies are already in good shape. Estonia, Latvia and Lithuania boast the fastest economic growth in the entire Baltic Sea region, for example.</t>
		<h>The Baltic Countries will join the EU.</h>
	</pair>
	<pair id="397" entailment="YES" task="IR" length="short" >
		<t>With the publication of Sophie's World in 1991, Gaarder gained international fame. Sophie's World spent three years as the best selling book in Norway. His first book to be translated into English, Sophie's World was also the top-selling book in Germany, France, and Great Britain.</t>
		<h>Sophie's World is a best seller.</h>
	</pair>
	<pair id="398" entailment="YES" task="IR" length="short" >
		<t>Without a natural greenhouse effect, the temperature of the Earth would be about zero degrees F (-18C) instead of its present 57F (14C).</t>
		<h>Greenhouse effect changes global climate.</h>
	</pair>
	<pair id="399" entailment="NO" task="IR" length="short" >
		<t>Worldwide, child labor is most prevalent in the agricultural sector, where children are widely used as day laborers. Working long hours, children working in agriculture are often exposed to harmful pesticides, dangerous machinery, backbreaking loads, and many other hazardous conditions.</t>
		<h>Child labor is widely used in Asia.</h>
	</pair>
	<pair id="400" entailment="NO" task="IR" length="long" >
		<t>Zinedine Zidane has beaten Thierry Henry and Ronaldo to the Fifa 2003 World Player of the Year award.</t>
		<h>FIFA selects world football player of the year 1994.</h>
	</pair>
	<pair id="401" entailment="NO" task="QA" length="long" >
		<t>The Hubble is a scientific workhorse in the prime of its life. It is also the privileged photographer of the universe. Whether the images are of solar systems at birth, galaxies colliding, or the death throes of a star in supernova, Hubble's photos reveal both the ferocity and tranquillity of our universe.</t>
		<h>Hubble is a Space telescope.</h>
	</pair>
	<pair id="402" entailment="NO" task="QA" length="long" >
		<t>The Jurassic Park Institute is an absolutely accurate way for kids to get excited about dinosaur science! Written by two noted paleontologists and illustrated in big bold colors, this kid-friendly nonfiction guide uses easy-to-understand text to describe at least 100 dinosaurs alphabetically.</t>
		<h>Michael Crichton is the author of the book Jurassic Park.</h>
	</pair>
	<pair id="403" entailment="YES" task="QA" length="long" >
		<t>Two of Gianni Versace's favorite buzzwords were quality and future, so after the 50-year-old designer was murdered last July outside his Miami Beach, Fla. mansion, it was somehow inevitable that his family would have to go about putting those words together: They had to ask themselves how they could ensure the future of the company Versace had built without sacrificing its reputation for quality.</t>
		<h>Gianni Versace is a designer.</h>
	</pair>
	<pair id="404" entailment="NO" task="QA" length="long" >
		<t>In 1962, Armstrong was transferred to astronaut status. He served as command pilot for the Gemini 8 mission, launched March 16, 1966, and along with David Scott, performed the first successful docking of two vehicles in space by mating his Gemini 8 with an uninhabited Agena rocket.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="405" entailment="YES" task="QA" length="long" >
		<t>Neil Armstrong was an aviator in the Navy and was chosen with the second group of astronauts in 1962. Made seven flights in the X-15 program (1960 photo), reaching an altitude of 207,500 feet. Was backup command pilot for Gemini 5, command pilot for Gemini 8, backup command pilot for Gemini 11, backup commander for Apollo 8, and commander for Apollo 11: successfully completing the first moonwalk.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="406" entailment="YES" task="QA" length="long" >
		<t>The Cyrillic alphabet is an alphabet used for several East and South Slavic languages; (Belarusian, Bulgarian, Macedonian, Russian, Rusyn, Serbian, and Ukrainian) and many other languages of the former Soviet Union, Asia and Eastern Europe. It has also been used for other languages in the past. Not all letters in the Cyrillic alphabet are used in every language which is written with it.</t>
		<h>Cyrillic is an alphabet used for certain Slavic languages, such as Russian.</h>
	</pair>
	<pair id="407" entailment="NO" task="QA" length="long" >
		<t>Elizabeth Alexandra Mary was born on April 21, 1926 in London, England. Her father, Prince Albert, Duke of York, was the second son of King George V. Her mother, the former Elizabeth Bowes-Lyon, was the daughter of a Scottish earl. Princess Elizabeth was their first child. Her only sibling, Margaret Rose, was born in 1930.</t>
		<h>Elizabeth the Second's father was George VI.</h>
	</pair>
	<pair id="408" entailment="YES" task="QA" length="long" >
		<t>Her Majesty Queen Elizabeth II was born in London on April, 21 1926, first child of the Duke and Duchess of York, subsequently King George VI and Queen Elizabeth. Five weeks later she was christened in the chapel of Buckingham Palace and was given the names Elizabeth Alexandra Mary Windsor. The Queen ascended the throne on February 6, 1952 upon the death of her father, King George VI. Her Coronation followed on June 2, 1953.</t>
		<h>Elizabeth the Second's father was George VI.</h>
	</pair>
	<pair id="409" entailment="YES" task="QA" length="long" >
		<t>George H.W. Bush served this country not only as President but also as Vice President, Member of Congress, United Nations Ambassador, chief of the U.S. Liaison Office to the People's Republic of China, Director of the Central Intelligence Agency and also, as a naval aviator in World War II. Coming back from the war, he married his sweetheart, Barbara Pierce of Rye, New York, and later that year made his first civilian adult decision when he made the appropriate choice of moving to Texas, where he lived the rest of his life.</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="410" entailment="YES" task="QA" length="long" >
		<t>Bush and his wife, Laura, departed the White House on Thursday afternoon to spend four days at the wooded presidential retreat of rustic cabins in the Maryland mountains. Along with the first lady's mother, Jenna Welch, the weekend gathering includes the president's parents, former President George H.W. Bush and his wife, Barbara; his sister Doro Koch and her husband, Bobby; and his brother, Marvin, and his wife, Margaret.</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="411" entailment="YES" task="QA" length="long" >
		<t>Although I come across Borges and Calvino fairly often, too, I have to admit that Gabriel Garcia Marquez is the only one of the other authors I am at all familiar with, so I am not sure which difference it might make. I would be curious, though, what that difference might look like to people writing about media art and architecture in Spanish, for example.</t>
		<h>Gabriel Garcia Marquez is a writer.</h>
	</pair>
	<pair id="412" entailment="NO" task="QA" length="long" >
		<t>The United Kingdom, Turkey, "Old" British commonwealth forces ( New Zealand, Aussies, Canadians, Gurkhas, India), Germany, Poland, Vietnam, some units from USA, Russia, France, China (but only some) Japan would be included but I'm uncomfortable about using the word respected for Japanese soldiers for obvious reasons.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="413" entailment="NO" task="QA" length="long" >
		<t>The town lies along the stretch of coastline designated as Gold Beach during the D-Day landings , one of the beaches used by British troops in the allied invasion. Arromanches was selected as one of the sites for two Mulberry Harbours built on the Normandy coast, the other one built further West at Omaha Beach.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="414" entailment="YES" task="QA" length="long" >
		<t>After months of planning and build-up, Supreme Commander Dwight Eisenhower set Operation Overlord for June 6, 1944: some 7000 ships in the British Isles set to sea and sailed across the English Channel, and, under the leadership of Field Marshall Bernard Montgomery, 135,000 troops landed and stormed Feldmarschal Erwin Rommel's German positions along 80 km of the Normandy coast.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="415" entailment="NO" task="QA" length="long" >
		<t>Former Chancellor Helmut Kohl, who stunned Germans with admission that he used illegal bank accounts to funnel secret money to Christian Democratic party, invokes personal honor in refusing to disclose names of people who gave more than $1 million between 1993 and 1998; scandal threatens to shred Kohl's place in history for reunifying Germany and leading Europe toward common currency.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="416" entailment="NO" task="QA" length="long" >
		<t>Since '82 Federal Chancellor (elected by "constructive vote of no confidence" against former Chancellor Helmut Schmidt, Social Democratic Party (SPD); reelected 1983, 1987, 1991 and 1994). This makes Helmut Kohl the longest-serving chancellor of the Federal Republic, passing by Konrad Adenauer, the first chancellor, this October.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="417" entailment="YES" task="QA" length="long" >
		<t>When comparing Michele Granger and Brian Goodell, Brian has to be the clear winner. In 1976, while still a student at Mission Viejo High, Brian won two Olympic gold medals at Montreal, breaking his own world records in both the 400- and 1,500-meter freestyle events. He went on to win three gold medals in he 1979 Pan American Games.</t>
		<h>Brian Goodell won three gold medals in the 1979 Pan American Games.</h>
	</pair>
	<pair id="418" entailment="YES" task="QA" length="long" >
		<t>More than a decade ago, Carl Lewis stood on the threshold of what was to become the greatest athletics career in history. He had just broken two of the legendary Jesse Owens' college records, but never believed he would become a corporate icon, the focus of hundreds of millions of dollars in advertising. His sport was still nominally amateur. Eighteen Olympic and World Championship gold medals and 21 world records later, Lewis has become the richest man in the history of track and field -- a multi-millionaire.</t>
		<h>Carl Lewis won eighteen gold medals and set 21 world records.</h>
	</pair>
	<pair id="419" entailment="YES" task="QA" length="long" >
		<t>Discovery of the top quark, if confirmed, completes one set of subatomic building blocks whose existence is predicted by the prevailing theory, called the Standard Model, of the particles and forces that determine the fundamental nature of matter and energy. In the whimsical lexicon of modern physics, the elementary particles are called quarks, leptons and bosons.</t>
		<h>Quarks, leptons, and bosons are the three elementary particles of physics according to the Standard Model.</h>
	</pair>
	<pair id="420" entailment="YES" task="QA" length="long" >
		<t>Yachtsman Melvyn Percy became so fed up with the standard of service when preparing his boat for the 3000-mile Atlantic crossing that he decided to set up his own company on the Clyde to provide Scots sailors with professional advice and practical assistance. Minerva Rigging, based at Kip Marina just south of Gourock, now employs five full-time staff and is the Scottish agent for Kemp, one of Europe's leading yacht spar and mast manufacturers.</t>
		<h>Melvyn Percy set up Minerva Rigging at Kip Marina.</h>
	</pair>
	<pair id="421" entailment="YES" task="QA" length="long" >
		<t>Of all the national park lands in the United States, none is closer to a major urban area or more beset with problems than the Everglades, a shallow, 50-mile-wide river of grass that flows south from Lake Okeechobee to Florida Bay. For more than a generation, this fragile natural wonder has been held hostage by a web of special interests -- farmers, sportsmen and about 6 million South Florida residents in need of drinking water and flood control -- that is as complex as the ecosystem itself.</t>
		<h>The Everglades is 50-mile wide.</h>
	</pair>
	<pair id="422" entailment="YES" task="QA" length="long" >
		<t>Aeschylus is often called the father of Greek tragedy; he wrote the earliest complete plays which survive from ancient Greece. He is known to have written more than 90 plays, though only seven survive. The most famous of these are the trilogy known as Orestia. Also well-known are The Persians and Prometheus Bound.</t>
		<h>"The Persians" was written by Aeschylus.</h>
	</pair>
	<pair id="423" entailment="NO" task="QA" length="long" >
		<t>Canada is officially a bilingual country but, with nearly 60% of the population speaking English as their mother-tongue, and only 24% speaking French as their first language, some people are questioning whether Canada is truly a bilingual nation or rather, a bilingual nation on paper only. French is not the only linguistic minority in Canada, and some of the languages spoken, in order of popularity, are Chinese, Italian, German, Polish, Spanish, Portuguese, Punjabi, Ukrainian, Arabic, Dutch, Tagalog, Greek, Vietnamese, Cree and Inuktitut.</t>
		<h>French is the most widely spoken language in Québec.</h>
	</pair>
	<pair id="424" entailment="NO" task="QA" length="long" >
		<t>One year on from the Indian Ocean tsunami, the world's grief and compassion returned to the tsunami-battered coastlines of the Indian Ocean, where at least 216,000 people lost their lives. Under a clear sky and before a gentle sea, the world commemorated those who lost their lives, in one of the worst natural disasters that the modern world has experienced.</t>
		<h>Earthquakes have the potential to generate a tsunami.</h>
	</pair>
	<pair id="425" entailment="YES" task="QA" length="short" >
		<t>Brazilian cardinal Dom Eusbio Oscar Scheid, Archbishop of Rio de Janeiro , harshly criticized Brazilian President Luiz Inácio Lula da Silva after arriving in Rome on Tuesday.</t>
		<h>The Brazilian President is Luiz Inácio Lula da Silva.</h>
	</pair>
	<pair id="426" entailment="YES" task="QA" length="long" >
		<t>According to members of Brazilian Court, President Luiz Inácio Lula da Silva may be subjected to an impeachment process, if there is some proof that he is really involved in some of the alleged scandals, or in case someone can prove that he was acting with negligence.</t>
		<h>The Brazilian President is Luiz Inácio Lula da Silva.</h>
	</pair>
	<pair id="427" entailment="NO" task="QA" length="long" >
		<t>A report prepared by a five member UN commission noted "killing of civilians, enforced disappearances, destruction of villages, rape and other forms of sexual violence, pillaging and forced displacement, throughout Darfur", and secretly named alleged war criminals that should go before the ICC.</t>
		<h>More than 200,000 people were killed in the air attack in the Darfur region.</h>
	</pair>
	<pair id="428" entailment="NO" task="QA" length="long" >
		<t>The United States Marshals Service working together with nearly 960 other law enforcement agencies recently concluded a week-long operation, Operation FALCON, which succeeded in the arrest of 10,340 fugitives across the United States and elsewhere. Other regional sweeps have been conducted before; but this was the first of its kind at the national level and resulted in the highest number of arrests ever recorded in a single operation.</t>
		<h>Operation Condor was a genocide and a campaign of counter-terrorism implemented by the right-wing dictatorships that dominated the Southern Cone in Latin America from the 1950s to 1980s.</h>
	</pair>
	<pair id="429" entailment="NO" task="QA" length="long" >
		<t>Operation FALCON was conducted during a one week period, April 4-10, 2005, chosen to coincide with National Crime Victim's Rights Week , April 10-16, the dates being chosen to "honor the victims" of violent crime in America. "By taking violent fugitives off the streets and putting them behind bars where they belong," said Attorney General Alberto Gonzales , "we've honored the victims and made our streets safer."</t>
		<h>Operation Condor was a genocide and a campaign of counter-terrorism implemented by the right-wing dictatorships that dominated the Southern Cone in Latin America from the 1950s to 1980s.</h>
	</pair>
	<pair id="430" entailment="NO" task="QA" length="long" >
		<t>Thousands of Romanians participated in rallies on Monday to campaign for the release of three Romanian journalists kidnapped last month in Iraq . Crowds swelled in size after a weekend of smaller rallies sponsored by Romanian media workers and the Arab community in Romania.</t>
		<h>Romania sent 730 troops in Iraq.</h>
	</pair>
	<pair id="431" entailment="NO" task="QA" length="long" >
		<t>"These new results from Cassini may be the first evidence of gases originating either from the surface or possibly from the interior of Enceladus," said Dr. Michele Dougherty, principal investigator for the Cassini magnetometer and professor at Imperial College in London. Scientists have suspected Enceladus as geologically active and a possible source of Saturn's icy E ring. Enceladus is the most reflective object in the solar system, reflecting about 90 percent of the sunlight that hits it.</t>
		<h>Titan is the fifteenth of Saturn's known satellites.</h>
	</pair>
	<pair id="432" entailment="YES" task="QA" length="long" >
		<t>A collection of real-life testimonies by Klaus Pohl, one of Germany's most performed dramatists, its power resides less in the conventional meaning of the word drama than in what it reveals - a country still deeply at odds with itself, a kaleidoscope of events that flatters neither side, neither Western capitalism nor the former communist regime.</t>
		<h>Klaus Pohl is one of Germany's most performed dramatists.</h>
	</pair>
	<pair id="433" entailment="YES" task="QA" length="long" >
		<t>TWA connects through New York en route to Frankfurt . Lufthansa , the German airline , flies direct daily from Los Angeles to Frankfurt , and the airline shares flights with Lauda Air , an Austrian carrier , on Wednesdays , Fridays and Sundays to fly directly to Munich . Another German airline , Ltu , also flies direct from Los Angeles to Dusseldorf and Munich on Mondays and Thursdays . Frankfurt is the hub for trips to most of the country 's smaller cities.</t>
		<h>Lufthansa is the German airline.</h>
	</pair>
	<pair id="434" entailment="YES" task="QA" length="long" >
		<t>November 9, 1989 , the day the Berlin Wall fell and the world changed forever . Not even the most astute saw it coming . As Hungary's foreign minister in the late summer of 1989 , Gyula Horn gave the order to let visiting East Germans use his country to do a 400-mile end run around the Berlin Wall , a move now seen as the beginning of the end for hard-line communism in Europe .</t>
		<h>The Berlin Wall was torn down in 1989.</h>
	</pair>
	<pair id="435" entailment="NO" task="QA" length="long" >
		<t>Global markets should be "quite strong enough to absorb it without lasting damage", he said . "I would stress that these circumstances are unique to Barings and should not apply to other banks operating in London." Barings faced losses of at least 600m in contracts on three stock exchanges in Singapore , Osaka and Tokyo , he said , but 'further unquantifiable losses' were expected .</t>
		<h>The banking firm Barings collapsed due to speculations made by Nick Leeson.</h>
	</pair>
	<pair id="436" entailment="YES" task="QA" length="long" >
		<t>"It's a vote of confidence that the momentum is going to continue", Doyle said . The momentum also appears to be moving south . The Mexican election is the latest indication that the free-market reforms that have swept Latin America during the past decade are gaining political acceptance . In Brazil , prices rose sharply , reacting to the Mexico vote and to new polls favorable to free-market presidential candidate Fernando Henrique Cardoso .</t>
		<h>Fernando Henrique Cardoso is a presidential candidate.</h>
	</pair>
	<pair id="437" entailment="YES" task="QA" length="long" >
		<t>Although he won with the lowest majority ever tallied by the ruling party , 48.7% of the votes , his ballots almost doubled those of outsider Diego Fernandez de Cevallos , the rightist runner-up . And insiders are now favored to win other Latin American elections in the coming months : In Brazil , Fernando Henrique Cardoso , a former Senate leader and Cabinet minister , is expected to finish ahead of outsider Luis Inacio (Lula) da Silva , a leftist former labor leader , in the first round of president.</t>
		<h>Fernando Henrique Cardoso is a Brazilian former Senate leader and Cabinet minister.</h>
	</pair>
	<pair id="438" entailment="YES" task="QA" length="long" >
		<t>It would force countries in the region to choose between the United States and Japan -- or maybe between Japan and China . And it would collapse whatever promise the newly born Asia Pacific Economic Cooperation (APEC) holds as a vehicle to assure American commercial access to the booming Pacific markets . To risk all of this in the name of a flawed concept is foolish . This is not to deny the Administration 's understandable frustration with a persistently huge Japanese trade surplus.</t>
		<h>APEC is the newly born Asia Pacific Economic Cooperation.</h>
	</pair>
	<pair id="439" entailment="YES" task="QA" length="short" >
		<t>It is an independence movement among the Tamil peoples of northern Sri Lanka -- the ancient land of Ceylon independent from Britain in 1948 and took the name Sri Lanka, a Sinhalese word, in 1972.</t>
		<h>The current name of Ceylon is Sri Lanka.</h>
	</pair>
	<pair id="440" entailment="YES" task="QA" length="long" >
		<t>Article 19 said a correspondent for the independent newspaper Narodnaya Volya who attempted to determine how many people involved in emergency work in the contaminated zone around the Chernobyl nuclear reactor after the 1986 catastrophe were still alive was told by the Ministry of Emergencies that non-state newspapers could be refused access to any information.</t>
		<h>The catastrophe at Chernobyl happened in 1986.</h>
	</pair>
	<pair id="441" entailment="YES" task="QA" length="long" >
		<t>After leaving Time-Life, Shuker joined the Public Broadcast Laboratory, forerunner of PBS, and participated in two pioneering films -- 'The Chair,' about an attorney trying to save a condemned man, and 'Free At Last,' a 90-minute documentary about Dr. Martin Luther King Jr. that by chance was being made when King was murdered in 1968.</t>
		<h>Martin Luther King was murdered in 1968.</h>
	</pair>
	<pair id="442" entailment="NO" task="QA" length="long" >
		<t>Meanwhile, at a Pushkin-Goethe Festival held recently in Moscow to observe the poets' birthdays (this year is Goethe's 250th), Dmitri Prigov, a post-modernist poet and conceptual artist, took the first line from "Onegin" ("My uncle - high ideals inspire him") and set it to Buddhist and Muslim mantras and Russian Orthodox and Gregorian chants.</t>
		<h>Johann Wolfgang von Goethe was born in Germany.</h>
	</pair>
	<pair id="443" entailment="NO" task="QA" length="long" >
		<t>Addressing a function organized here by the National Human Rights Commission (NHRC), Anand said, the greatest and most urgent challenges of human rights in India were in the areas of maternal and child care, child education, child labor, child abuse and protection of minorities and weaker sections.</t>
		<h>Amnesty International takes care of human rights.</h>
	</pair>
	<pair id="444" entailment="YES" task="QA" length="long" >
		<t>President Jacques Chirac of France, a conservative like Kohl, and Prime Minister Lionel Jospin, whose fellow Socialists saw in the victory of Schroeder's Social Democrats a continuation of a European trend that brought them and British Prime Minister Tony Blair's Labor Party to power last year, paid tribute to both in almost equal measure.</t>
		<h>Tony Blair belongs to the Labor Party.</h>
	</pair>
	<pair id="445" entailment="YES" task="QA" length="long" >
		<t>Aides to British Prime Minister Tony Blair, whose Labor Party won power 13 months ago and who is the current EU president, said the leaders acknowledged jointly - and without trying to blame each other - that the EU's Belgian-based bureaucracy is regarded as both remote and overbearing.</t>
		<h>Tony Blair belongs to the Labor Party.</h>
	</pair>
	<pair id="446" entailment="YES" task="QA" length="long" >
		<t>That theory, a concept first proposed by Albert Einstein and often reiterated by British astrophysicist Stephen Hawking, seeks to find a single set of equations that can explain all the fundamental forces in the universe: gravity, electromagnetism, and the strong and weak interactive forces among subnuclear particles.</t>
		<h>Stephen Hawking is a physicist.</h>
	</pair>
	<pair id="447" entailment="NO" task="QA" length="long" >
		<t>A condition called "social anxiety disorder" this week joined the long list of downers in life - including obesity, impotence, depression and phobia - that Americans once commonly saw as challenges of willpower and character but can now have treated by popping a pill.</t>
		<h>Phobia is a an extreme fear of a particular thing or situation.</h>
	</pair>
	<pair id="448" entailment="NO" task="QA" length="long" >
		<t>NPF said that young people displaying onset symptoms of Parkinson's disease have special needs, because they often have children to raise, jobs to keep and other issues to address that are different than those patients in retirement years.</t>
		<h>The symptoms of Parkinson's disease are: tremor, rigidity (stiffness; increased muscle tone), bradykinesia/akinesia, also "dysdiadokinesia", and postural instability.</h>
	</pair>
	<pair id="449" entailment="YES" task="QA" length="long" >
		<t>Olympic officials familiar with Salt Lake City's bid for the 2002 Winter Games have described in recent weeks a process by which Salt Lake City Olympic officials targeted the votes of 17 African IOC members after losing by four votes to Nagano, Japan, for the right to play host to the 1998 Winter Olympics.</t>
		<h>Before Salt Lake City, Winter Olympic Games took place in Nagano.</h>
	</pair>
	<pair id="450" entailment="NO" task="QA" length="short" >
		<t>Hubble is one of the most remarkable facilities in the entire history of science.</t>
		<h>Hubble is a Space telescope.</h>
	</pair>
	<pair id="451" entailment="YES" task="QA" length="short" >
		<t>Jurassic Park is a novel written by Michael Crichton. Jurassic Park was published in 1990.</t>
		<h>Michael Crichton is the author of the book Jurassic Park.</h>
	</pair>
	<pair id="452" entailment="YES" task="QA" length="short" >
		<t>Boris Becker is a true legend in the sport of tennis. Aged just seventeen, he won Wimbledon for the first time and went on to become the most prolific tennis player.</t>
		<h>Boris Becker is a Wimbledon champion.</h>
	</pair>
	<pair id="453" entailment="NO" task="QA" length="short" >
		<t>Boris Becker is a former professional tennis player for Germany.</t>
		<h>Boris Becker is a Wimbledon champion.</h>
	</pair>
	<pair id="454" entailment="YES" task="QA" length="short" >
		<t>On Aug. 6, 1945, an atomic bomb was exploded on Hiroshima with an estimated equivalent explosive force of 12,500 tons of TNT, followed three days later by a second, more powerful, bomb on Nagasaki.</t>
		<h>In 1945, an atomic bomb was dropped on Hiroshima.</h>
	</pair>
	<pair id="455" entailment="YES" task="QA" length="short" >
		<t>He interviewed Shigeko Sasamori in December 2004. Ms. Sasamori was thirteen when the atomic bomb was dropped on Hiroshima (August 6, 1945).</t>
		<h>In 1945, an atomic bomb was dropped on Hiroshima.</h>
	</pair>
	<pair id="456" entailment="YES" task="QA" length="short" >
		<t>On August 6, 1945 the atomic bomb was dropped on the Japanese city of Hiroshima. The Enola Gay, piloted by Colonel Tibbetts, was chosen to make the mission. The mission was recorded as successful by Capt. William S. Parson at 9:20 A.M.</t>
		<h>In 1945, an atomic bomb was dropped on Hiroshima.</h>
	</pair>
	<pair id="457" entailment="YES" task="QA" length="short" >
		<t>Even Homer realises the cleverness of Jan De Bont's tautly-directed action. Laser Movies , Speed , Widescreen with Keanu Reeves, Dennis Hopper, Sandra Bullock.</t>
		<h>The movie 'Speed' was directed by Jan De Bont.</h>
	</pair>
	<pair id="458" entailment="NO" task="QA" length="short" >
		<t>According to the director Kim Ki-duk The biggest problem for Americans understanding Korean movies is that all action films have the same plot. For example, the movie 'Speed' with Keanu Reeves.</t>
		<h>The movie 'Speed' was directed by Jan De Bont.</h>
	</pair>
	<pair id="459" entailment="NO" task="QA" length="short" >
		<t>Felipe González Márquez (born March 5, 1942) is a Spanish socialist politician. He was the General Secretary of the Spanish Socialist Workers' Party (PSOE) from 1974 to 1997.</t>
		<h>Felipe González is the President of Spain.</h>
	</pair>
	<pair id="460" entailment="NO" task="QA" length="short" >
		<t>González Márquez, Felipe is a Spanish political leader. After joining what was then the Spanish Socialist Workers' party, González became its secretary-general and revived it from the moribund position into which it had fallen under Franco.</t>
		<h>Felipe González is the President of Spain.</h>
	</pair>
	<pair id="461" entailment="YES" task="QA" length="short" >
		<t>As spacecraft commander for Apollo XI, the first manned lunar landing mission, Armstrong was the first man to walk on the Moon. "That's one small step for a man, one giant leap for mankind." With these historic words, man's dream of the ages was fulfilled.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="462" entailment="NO" task="QA" length="short" >
		<t>Cyrillic is an alphabet form that is derived from the Greek alphabet. The characters in the script look substantially different from the Latin alphabet that is used throughout Western Europe.</t>
		<h>Cyrillic is an alphabet used for certain Slavic languages, such as Russian.</h>
	</pair>
	<pair id="463" entailment="YES" task="QA" length="short" >
		<t>Qin Shi Huang, personal name Zheng, was king of the Chinese State of Qin from 247 BCE to 221 BCE, and then the first emperor of a unified China from 221 BCE to 210 BCE, ruling under the name First Emperor.</t>
		<h>Qin Shi Huang was the first China Emperor.</h>
	</pair>
	<pair id="464" entailment="NO" task="QA" length="short" >
		<t>The Qin (from which the name China is derived) established the approximate boundaries and basic administrative system that all subsequent dynasties were to follow.</t>
		<h>Qin Shi Huang was the first Chinese Emperor.</h>
	</pair>
	<pair id="465" entailment="YES" task="QA" length="short" >
		<t>Following the Israel-Egypt Peace Treaty of 1979, Israel agreed to withdraw from the Sinai Peninsula, in exchange for peace with its neighbor. For over two decades, the Sinai Peninsula was home to about 7,000 Israelis.</t>
		<h>The Israel-Egypt Peace Agreement was signed in 1979.</h>
	</pair>
	<pair id="466" entailment="NO" task="QA" length="short" >
		<t>Canada and the United States signed an agreement on January 30, 1979, to amend the treaty to allow subsistence hunting of waterfowl.</t>
		<h>The Israel-Egypt Peace Agreement was signed in 1979.</h>
	</pair>
	<pair id="467" entailment="YES" task="QA" length="short" >
		<t>In 1979, the leaders signed the Egypt-Israel peace treaty on the White House lawn. Both President Begin and Sadat received the Nobel Peace Prize for their work. The two nations have enjoyed peaceful relations to this day.</t>
		<h>The Israel-Egypt Peace Agreement was signed in 1979.</h>
	</pair>
	<pair id="468" entailment="NO" task="QA" length="short" >
		<t>President George W. Bush, who gave the keynote address and introduced his father, raved about the vessel: "She is unrelenting, she unshakeable, she is unyielding, she is unstoppable. In fact, she should have been named the Barbara Bush."</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="469" entailment="YES" task="QA" length="short" >
		<t>George Herbert Walker Bush (born June 12, 1924) is the former 41st President of the United States of America. Almost immediately upon his return from the war in December 1944, George Bush married Barbara Pierce.</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="470" entailment="YES" task="QA" length="short" >
		<t>Gabriel Garcia Marquez is the author of "One Hundred Years of Solitude", "The Autumn of the Patriarch" and other novels.</t>
		<h>Gabriel Garcia Marquez is a novelist and writer.</h>
	</pair>
	<pair id="471" entailment="NO" task="QA" length="short" >
		<t>Gabriel Garcia Marquez was a liberal thinker whose left-wing politics angered many conservative politicians and heads of state. His job as a reporter for the Cuban news agency Prensa Latina, in 1960, and and friendship with Fidel Castro resulted in his being ultimately denied entry to the United States for political reasons.</t>
		<h>Gabriel Garcia Marquez was a conservative politician.</h>
	</pair>
	<pair id="472" entailment="YES" task="QA" length="short" >
		<t>In 1867, Nobel obtained a patent on a special type of nitroglycerine, which he called "dynamite". The invention quickly proved its usefulness in building and construction in many countries.</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="473" entailment="YES" task="QA" length="short" >
		<t>Experimenting on a raft anchored on the river Elbe, Alfred Nobel tries to make nitroglycerine safer to handle. Finds that the addition of kieselguhr turns nitroglycerine into a dough that can be kneaded, and calls it "dynamite".</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="474" entailment="NO" task="QA" length="short" >
		<t>A British Dynamite Company (Ardeer, Scotland, UK) is founded. In 1877 the company name was changed to Nobel's Explosives Company.</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="475" entailment="NO" task="QA" length="short" >
		<t>Euro Disney is one of the most popular theme parks of USA.</t>
		<h>Euro-Disney is an Entertainment Park.</h>
	</pair>
	<pair id="476" entailment="YES" task="QA" length="short" >
		<t>The Disneyland of Europe is located 20 miles east of Paris. Euro Disney is a huge complex with hotels, restaurants, shops and a nearby golf course apart from the actual theme park. It provides a much better experience than its American cousin thanks to the marvels of modern engineering.</t>
		<h>Euro-Disney is an Entertainment Park.</h>
	</pair>
	<pair id="477" entailment="YES" task="QA" length="short" >
		<t>Charles de Gaulle died in 1970 at the age of eighty. He was thus fifty years old when, as an unknown officer recently promoted to the (temporary) rank of brigadier general, he made his famous broadcast from London rejecting the capitulation of France to the Nazis after the debacle of May-June 1940.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="478" entailment="NO" task="QA" length="short" >
		<t>Charles de Gaulle retired as an earl and died in November. He wished a simple funeral for himself: he would be buried in his village in a seventy-two dollar oak coffin, borne to his grave by his fellow villagers-a butcher's assistant, a cheesemaker, and a farmhand.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="479" entailment="NO" task="QA" length="short" >
		<t>Genevieve de Gaulle-Anthonics, 81, niece of the late Charles de Gaulle, died in Paris on February 14, 2002. She joined the French resistance when the Germans occupied Paris.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="480" entailment="NO" task="QA" length="short" >
		<t>The Argentinian propaganda made the Gurkhas out to be evil savages who ate their PoW's. However instead of causing the Argentinian conscripts fight to the end, it caused them to run away, the Gurkhas never saw more than brief token resistance.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="481" entailment="YES" task="QA" length="short" >
		<t>The Gurkhas come from mountainous Nepal and are extremely tenacious warriors-as foot soldiers they are the best only in close combat jungle/mountain combat and hand to hand type situation.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="482" entailment="YES" task="QA" length="short" >
		<t>Arromanches-les-Bains or simply Arromanches is a town in Normandy, France, located on the coast in the heart of the area where the Normandy landings took place on D-Day, on June 6, 1944.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="483" entailment="NO" task="QA" length="short" >
		<t>The D-Day was the largest seaborne invasion force ever assembled headed for France on June 6th 1944.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="484" entailment="YES" task="QA" length="short" >
		<t>Kohl participated in the late stage of WWII as a teenage soldier. He joined the Christian-Democratic Union (CDU) in 1947.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="485" entailment="NO" task="QA" length="short" >
		<t>An American journalist of Russian descent, Klebnikov was shot four times by at least one assassin in a passing car as he stepped outside his office that evening in Moscow. He died shortly after arriving at City Hospital No. 20 in Moscow.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="486" entailment="NO" task="QA" length="short" >
		<t>An American journalist of Russian descent, Klebnikov was shot four times by at least one assassin in a passing car as he stepped outside his office that evening in Moscow.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="487" entailment="YES" task="QA" length="short" >
		<t>Russian Public Television head Vladislav Listyev is shot in the heart by an unknown gunman outside his Moscow home. The attack is linked to opponents of an advertising ban he had proposed for the television channel.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="488" entailment="YES" task="QA" length="short" >
		<t>The final major piece of comet Shoemaker-Levy 9 was to hit just after midnight, completing a ring of crater-like plumes of swirling superheated gas and debris thousands of miles across. "It hit Jupiter like a string of machine-gun bullets" said Eugene Shoemaker, an astronomer at the Lowell Observatory in Flagstaff, Ariz., who helped discover the comet last year.</t>
		<h>The Shoemaker-Levy comet hit Jupiter.</h>
	</pair>
	<pair id="489" entailment="YES" task="QA" length="short" >
		<t>You rifle through your visual memory and there it is: Vermeer, the 17th-Century Dutch artist who painted extraordinary portraits of women engaged in the ordinary -- writing a letter, making lace or putting on a necklace of pearls.</t>
		<h>Vermeer is a 17th-Century Dutch artist.</h>
	</pair>
	<pair id="490" entailment="YES" task="QA" length="short" >
		<t>A collection of real-life testimonies by Klaus Pohl, one of Germany's most performed dramatists, its power resides less in the conventional meaning of the word drama than in what it reveals - a country still deeply at odds with itself, a kaleidoscope of events that flatters neither side, neither Western capitalism nor the former communist regime.</t>
		<h>Klaus Pohl is a German dramatist.</h>
	</pair>
	<pair id="491" entailment="YES" task="QA" length="short" >
		<t>In India, carpets are made mostly in Uttar Pradesh, which adopted a "Child Labour Abolition and Regulation Act" in 1986.</t>
		<h>The Child Labour Abolition and Regulation Act was adopted in 1986.</h>
	</pair>
	<pair id="492" entailment="NO" task="QA" length="short" >
		<t>Victor Emmanuel was born on Nov. 11, 1869, in Naples. After his father, Umberto I, was assassinated in 1900, Victor Emmanuel succeeded to the throne.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="493" entailment="YES" task="QA" length="short" >
		<t>King Victor Emmanuel III of Italy reigned from 1900 to 1946.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="494" entailment="NO" task="QA" length="short" >
		<t>Victor Emmanuel III yielded most of his powers to his son Umberto II in 1944, when Umberto was appointed as Lieutenant General of the Realm, and finally abdicated in 1946.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="495" entailment="YES" task="QA" length="short" >
		<t>Victor Emmanuel III, 1869-1947, king of Italy (1900-1946), emperor of Ethiopia (1936-43), king of Albania (1939-43), son and successor of Humbert I.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="496" entailment="YES" task="QA" length="short" >
		<t>Franz Liszt (Hungarian: Liszt Ferenc) was a Hungarian/Austrian virtuoso pianist and composer who lived from 1811 to 1886. Liszt is widely considered to be one of the greatest piano virtuosi of all time, and certainly the most famous of the nineteenth century.</t>
		<h>Franz Liszt lived from 1811 to 1886.</h>
	</pair>
	<pair id="497" entailment="NO" task="QA" length="short" >
		<t>The Altenburg is located in the Jenaer street which lies just outside of Weimar's city centre beyond the Ilm park. It was built in 1810-1811 and during the years following 1848, Princess Carolyne of Sayn Wittgenstein and her husband, Franz Liszt, lived there.</t>
		<h>Franz Liszt lived from 1811 to 1886.</h>
	</pair>
	<pair id="498" entailment="YES" task="QA" length="short" >
		<t>Franz Liszt, a Hungarian composer who lived from 1811 to 1886 was the equivalent of a rock star in his day. His piano compositions were extremely popular and he often gave concerts to his multitude of fans. Liszt was also the pioneer of many musical techniques, including the symphonic poem and the technique of transforming themes.</t>
		<h>Franz Liszt lived from 1811 to 1886.</h>
	</pair>
	<pair id="499" entailment="YES" task="QA" length="short" >
		<t>Aeschylus was born in 525 BC, and spent his youth as a soldier in the Athenian army. He wrote The Persians when he was 53 years old, but it is his earliest surviving work.</t>
		<h>"The Persians" was written by Aeschylus.</h>
	</pair>
	<pair id="500" entailment="NO" task="QA" length="short" >
		<t>To write "The Persians," which opens Thursday at the Aurora Theatre in Berkeley, Ellen McLaughlin spent six days. Given the direction of U.S. foreign policy, McLaughlin says, the lessons of "The Persians" are particularly crucial today, 2,500 years after it was written.</t>
		<h>"The Persians" was written by Aeschylus.</h>
	</pair>
	<pair id="501" entailment="NO" task="QA" length="short" >
		<t>The brother-in-law of Mohammad Oreibi al-Khalifa, the new chief judge in the genocide trial of Saddam Hussein, has been shot dead, police sources say.</t>
		<h>Mohammad Khalifa's father-in-law is Osama Bin Laden.</h>
	</pair>
	<pair id="502" entailment="NO" task="QA" length="short" >
		<t>A Muslim charity in the Philippines that was supported by bin Laden and run by a brother-in-law, Mohammad Jamal Khalifa, financed Shah and the other plotters.</t>
		<h>Mohammad Khalifa's father-in-law is Osama Bin Laden.</h>
	</pair>
	<pair id="503" entailment="YES" task="QA" length="short" >
		<t>Spirou was created in 1938 by Rob-Vel, who sold the rights to the Dupuis publishing house in early 40's. Other artists like Jije (Joseph Gillain) took care of the feature.</t>
		<h>Spirou was created by Rob-Vel.</h>
	</pair>
	<pair id="504" entailment="NO" task="QA" length="short" >
		<t>Tintin, the Smurfs, Boule et Bill, Astérix, Natacha, Spirou and other legendary characters were created by talented artists like Hergé, Morris, Franquin and Walthéry.</t>
		<h>Spirou was created by Rob-Vel.</h>
	</pair>
	<pair id="505" entailment="YES" task="QA" length="short" >
		<t>Mars is considered the red planet because of its bright red color.</t>
		<h>Mars is called 'the red planet'.</h>
	</pair>
	<pair id="506" entailment="YES" task="QA" length="short" >
		<t>The planet probably got this name due to its red color; Mars is sometimes referred to as 'the Red Planet'.</t>
		<h>Mars is called 'the red planet'.</h>
	</pair>
	<pair id="507" entailment="NO" task="QA" length="short" >
		<t>The Red Planet is thought to have no magnetic field. It has the greenhouse effect which raises the temperature about 5 degrees. It has a very thin atmosphere consisting of 95.3% carbon dioxide, 2.7% nitrogen, 1.6% argon, 0.15% oxygen, and 0.03% water.</t>
		<h>Mars is called the red planet.</h>
	</pair>
	<pair id="508" entailment="YES" task="QA" length="short" >
		<t>Theravada Buddhism is the official religion of Thailand and is the religion of about 95% of its people. The government permits religious diversity, and other major religions are represented. Spirit worship and animism are widely practiced.</t>
		<h>The official religion of Thailand is Theravada Buddhism.</h>
	</pair>
	<pair id="509" entailment="NO" task="QA" length="short" >
		<t>Thailand's official religion is Buddhism which claims the allegiance of most Thai people. Their cultural identity seems almost inseparably intertwined with Buddhist traditions. The people practice folk Buddhism which includes and elaborate system of spirit worship.</t>
		<h>The official religion of Thailand is Theravada Buddhism.</h>
	</pair>
	<pair id="510" entailment="NO" task="QA" length="short" >
		<t>The official religion is Theravada Buddhism, which is also practiced in neighboring Laos, Thailand, Burma and Sri Lanka.</t>
		<h>The official religion of Thailand is Theravada Buddhism.</h>
	</pair>
	<pair id="511" entailment="YES" task="QA" length="short" >
		<t>French is the mother tongue of 80.9 percent of Québeckers, while 7.8 percent cite English as their mother tongue.</t>
		<h>French is the most widely spoken language in Québec.</h>
	</pair>
	<pair id="512" entailment="YES" task="QA" length="short" >
		<t>Please note that Arabic is the language of Quran so it's better to learn it to understand clearly all the miracles in Quran.</t>
		<h>Arabic is the language of the Quran.</h>
	</pair>
	<pair id="513" entailment="YES" task="QA" length="short" >
		<t>The Arabic Language is the door to Islam and the Language of the holy Quran and Prophetic traditions. Therefore, distancing ourselves from Arabic studies leads to innovation and disbelief.</t>
		<h>Arabic is the language of the Quran.</h>
	</pair>
	<pair id="514" entailment="NO" task="QA" length="short" >
		<t>The Norwegian Newspaper Corpus is a large and self-expanding corpus of Norwegian newspaper texts. The collection of this dynamic and continually growing corpus began in 1998.</t>
		<h>Dagbladet is a Norwegian newspaper.</h>
	</pair>
	<pair id="515" entailment="YES" task="QA" length="short" >
		<t>The Norwegian newspaper Dagbladet printed an article about the "intolerance page".</t>
		<h>Dagbladet is a Norwegian newspaper.</h>
	</pair>
	<pair id="516" entailment="YES" task="QA" length="short" >
		<t>The biggest newspaper in Norway, Verdens Gang, prints a letter to the editor written by Joe Harrington and myself.</t>
		<h>Verdens Gang is a Norwegian newspaper.</h>
	</pair>
	<pair id="517" entailment="YES" task="QA" length="short" >
		<t>A number of undergraduate schools and colleges have also received it, as has the French Red-Cross, the abbey of Notre-Dame des Dombes, and the French railway company SNCF.</t>
		<h>The French railway company is called SNCF.</h>
	</pair>
	<pair id="518" entailment="NO" task="QA" length="short" >
		<t>Note that SBB, CFF and FFS stand out for the main railway company, in German, French and Italian.</t>
		<h>The French railway company is called SNCF.</h>
	</pair>
	<pair id="519" entailment="NO" task="QA" length="short" >
		<t>At the 1932 Olympic Games in Los Angeles, Didrikson won gold medals in the javelin (Olympic record) and 80-meter hurdles (world record), along with a silver in the high jump (share of the world record).</t>
		<h>2,45 m is the world record in the high jump.</h>
	</pair>
	<pair id="520" entailment="NO" task="QA" length="short" >
		<t>Beamon's jump was a world record that eclipsed the previous record by 21 3/4 inches. The jump still stands as an Olympic record, and stood as a world  record until Mike Powell leapt 29' 4 1/2" at the 1991 World Championships in Tokyo.</t>
		<h>2,45 m is the world record in the high jump.</h>
	</pair>
	<pair id="521" entailment="NO" task="QA" length="short" >
		<t>February 4, 2005, Iraq. With more than two-thirds of the 3.3 million votes counted in the Iraqi legislative election , the United Iraqi Alliance has a considerable lead over interim Iraqi Prime Minister Iyad Allawi's Iraqi List which trails with approximately 17% of the current tally.</t>
		<h>The first free elections in Iraq were held in January 2005.</h>
	</pair>
	<pair id="522" entailment="NO" task="QA" length="short" >
		<t>Taiwan's former president Lee Teng-hui , the spiritual leader of the pro-independence TSU , and Premier Frank Hsieh , a member of the Democratic Progressive Party , are also taking part in the march.</t>
		<h>Chen Shui-bian is the new President of Taiwan.</h>
	</pair>
	<pair id="523" entailment="NO" task="QA" length="short" >
		<t>The current President of Brazilian Central Bank, Henrique Meirelles, is accused of financial fraud among other accusations.</t>
		<h>The current President of Honduras is Manuel Zelaya.</h>
	</pair>
	<pair id="524" entailment="NO" task="QA" length="short" >
		<t>Geoscience Australia said the 5.3 quake did not generate a tsunami. The 2004 Indian Ocean earthquake, which had a magnitude of 9.0, triggered a series of lethal tsunamis on December 26, 2004 that killed over 270,000 people, making it the deadliest tsunami in recorded history.</t>
		<h>A tsunami is a series of waves created when a body of water rapidly displaced on a massive scale.</h>
	</pair>
	<pair id="525" entailment="NO" task="QA" length="short" >
		<t>Switzerland has ratified bilateral agreements with the members of the European Union in March 2004, but the new members (Cyprus , Czech Republic , Estonia, Hungary, Latvia, Lithuania, Malta, Poland, Slovakia and Slovenia) were not included in the deal.</t>
		<h>Lithuania intends to introduce the use of the Euro as an official currency on January 1, 2007.</h>
	</pair>
	<pair id="526" entailment="NO" task="QA" length="short" >
		<t>It is outstripped only by Denmark, the Netherlands, Belgium, Sweden, Finland and France, and thus ranks 7th in the 25-member European Union in terms of broadband Internet penetration.</t>
		<h>12 members of the European Union use the Euro instead of their own national currencies.</h>
	</pair>
	<pair id="527" entailment="NO" task="QA" length="short" >
		<t>The documents commented by the magazine date of April 25, 2002, epoch in which the Brazilian president was Fernando Henrique Cardoso.</t>
		<h>The Brazilian President is Luiz Inácio Lula da Silva.</h>
	</pair>
	<pair id="528" entailment="NO" task="QA" length="short" >
		<t>Gamma ray bursts are some of the most powerful objects observed in the Universe and are thought to signal the birth of black holes. Swift is designed to detect the bursts and automatically re-orient itself to gather images and data of the phenomenon.</t>
		<h>Gamma rays are forms of electromagnetic radiation.</h>
	</pair>
	<pair id="529" entailment="YES" task="QA" length="short" >
		<t>Most recently, US Secretary of State Condoleezza Rice called North Korea an "outpost of tyranny" enraging Kim Jong-il , the leader of North Korea.</t>
		<h>Condoleezza Rice is the U.S. Secretary of State.</h>
	</pair>
	<pair id="530" entailment="YES" task="QA" length="short" >
		<t>U.S. Secretary of State Condoleeza Rice has expressed her anger after a meeting with Sudanese President Omar Hassan al-Bashir , during which her aides and staff were mistreated by Sudanese security agents.</t>
		<h>Condoleezza Rice is the U.S. Secretary of State.</h>
	</pair>
	<pair id="531" entailment="NO" task="QA" length="short" >
		<t>James Wilkinson, Ms. Rice's communications director, was shoved against a wall by guards as he tried to enter the meeting.</t>
		<h>Condoleezza Rice is the U.S. Secretary of State.</h>
	</pair>
	<pair id="532" entailment="NO" task="QA" length="short" >
		<t>Romania currently supplies one of the world's largest contingents of troops in Iraq, with nearly 1000 people.</t>
		<h>Romania sent 730 troops in Iraq.</h>
	</pair>
	<pair id="533" entailment="YES" task="QA" length="short" >
		<t>Don Brash leader of the New Zealand National Party said that the White Crusaders of the Racial Holy War are "a small, fascist underbelly, hell-bent on causing division and destroying New Zealand's egalitarian ethos."</t>
		<h>Don Brash is the leader of the New Zealand National Party.</h>
	</pair>
	<pair id="534" entailment="NO" task="QA" length="short" >
		<t>Alternately known as brash, emotional and brilliant, the maverick Kasparov could be a formidable opponent in the realm of politics.</t>
		<h>Don Brash is the leader of the New Zealand National Party.</h>
	</pair>
	<pair id="535" entailment="NO" task="QA" length="short" >
		<t>NASA's Saturn exploration spacecraft, Cassini , has discovered an atmosphere about the moon Enceladus . This is the first such discovery by Cassini, other than Titan , of the presence of an atmosphere around a Saturn moon.</t>
		<h>Titan is the fifteenth of Saturn's known satellites.</h>
	</pair>
	<pair id="536" entailment="YES" task="QA" length="short" >
		<t>The beleaguered Euro-Disney theme park outside Paris is doing so poorly it might have to close unless it gets help soon from its lenders, the chairman of Walt Disney Co. said in an interview published Friday.</t>
		<h>Euro-Disney is a theme park outside Paris.</h>
	</pair>
	<pair id="537" entailment="YES" task="QA" length="short" >
		<t>The Pharos, a monumental lighthouse built around 280 BC and standing 330 ft high, lit the entrance to Alexandria harbour for centuries, but archeologists have never been able to identify positively any remains.</t>
		<h>The Pharos Lighthouse was located in Alexandria.</h>
	</pair>
	<pair id="538" entailment="YES" task="QA" length="short" >
		<t>The Pharos, a monumental lighthouse built around 280 BC and standing 330 ft high, lit the entrance to Alexandria harbour for centuries, but archeologists have never been able to identify positively any remains.</t>
		<h>The Pharos Lighthouse was built around 280 BC.</h>
	</pair>
	<pair id="539" entailment="YES" task="QA" length="short" >
		<t>Lin Piao, after all, was the creator of Mao's "Little Red Book" of quotations.</t>
		<h>Lin Piao wrote the "Little Red Book".</h>
	</pair>
	<pair id="540" entailment="YES" task="QA" length="short" >
		<t>New Delhi: More than 100 Nobel prize winners, two US congressmen, and leading labour organizations have expressed concern over threats against the life of Kailash Satyarthi, India's leading opponent of child labour.</t>
		<h>Kailash Satyarthi, India's leading opponent of child labour.</h>
	</pair>
	<pair id="541" entailment="YES" task="QA" length="short" >
		<t>The hurdler suspended in 1993 for taking the anabolic steroid Nandrolone was cleared after a three judge arbitration panel ruled that the case against her could not be proved beyond reasonable doubt .</t>
		<h>Nandrolone is a steroid.</h>
	</pair>
	<pair id="542" entailment="YES" task="QA" length="short" >
		<t>Even while accepting the Russian plan, IMF Managing Director Michel Camdessus noted that the efficiency of Russia's State Taxation Service "is declining rapidly."</t>
		<h>Michel Camdessus is managing director of IMF.</h>
	</pair>
	<pair id="543" entailment="NO" task="QA" length="short" >
		<t>Madrid: Luis Roldan, the former Spanish chief of police who fled the country 10 months ago after allegedly hiving off millions of pounds from secret government funds, was on his way home to a prison cell last night after being captured in Bangkok.</t>
		<h>Luis Roldan was director of police from 1986 to 1993.</h>
	</pair>
	<pair id="544" entailment="YES" task="QA" length="short" >
		<t>When the Berlin Wall fell in early November, 1989 Berlin's east and west sections were rejoined to create the third-largest city in Europe , with a population of about 3 million.</t>
		<h>The Berlin Wall was torn down in November, 1989.</h>
	</pair>
	<pair id="545" entailment="YES" task="QA" length="short" >
		<t>Rolf Ekeus the Swedish diplomat who chairs the commission said that while Baghdad had been cooperative in helping his panel establish procedures for monitoring and verifying the weapons destruction it is unclear how the Iraqis will react once the system is in operation .</t>
		<h>Rolf Ekeus is a Swedish diplomat.</h>
	</pair>
	<pair id="546" entailment="NO" task="QA" length="short" >
		<t>Heaney had joined 'a distinguished group of Irishmen , who have been honoured with this prize for their contribution to Irish literature in the twentieth century.'</t>
		<h>Heaney was awarded the Nobel Prize for literature in 1995.</h>
	</pair>
	<pair id="547" entailment="YES" task="QA" length="short" >
		<t>For the case of Aldrich Hazen (Rick) Ames , and his Colombian-born wife , Maria del Rosario Casas Ames arrested by the FBI on charges that they were Russian spies , is so rich in mysteries , puzzles , riddles and contradictions that the answers may never be untangled even as the CIA's counterintell.</t>
		<h>Aldrich Hazen Ames is married to Rosario Casas Ames.</h>
	</pair>
	<pair id="548" entailment="YES" task="QA" length="short" >
		<t>Fest : "In the Name of the Father" an Academy Award contender starring Daniel Day-Lewis as a man wrongly convicted for an IRA bombing, won the Golden Bear Award for best picture Monday at the Berlin International Film Festival.</t>
		<h>The Berlin International Film Festival awards the Golden Bear.</h>
	</pair>
	<pair id="549" entailment="YES" task="QA" length="short" >
		<t>Since independence and the blood bath of partition , in which an estimated 15 million people were uprooted and 200,000 died , India and Pakistan have fought three wars , two over possession of Kashmir .</t>
		<h>India and Pakistan have fought three wars for the possession of Kashmir.</h>
	</pair>
	<pair id="550" entailment="YES" task="QA" length="short" >
		<t>Bukowski attracted the attention of John Martin who founded Black Sparrow Press in 1965 specifically to publish him.</t>
		<h>John Martin is the founder of Black Sparrow Press.</h>
	</pair>
	<pair id="551" entailment="YES" task="QA" length="short" >
		<t>New Zealand film director Peter Jackson is to make a 264-million-New Zealand-dollar (133 million U.S. dollars) trilogy based on Tolkien's fantasy classic "Lord of The Rings," the local TV station reported Tuesday evening.</t>
		<h>Tolkien wrote the fantasy epic called "Lord of the Rings".</h>
	</pair>
	<pair id="552" entailment="NO" task="QA" length="short" >
		<t>We look at the cool relationship between these two establishment families and how the party would fare with the son, Texas Gov. George W. Bush, and the wife, Elizabeth Dole, on the 2000 campaign trail.</t>
		<h>The name of George W. Bush's wife is Laura.</h>
	</pair>
	<pair id="553" entailment="YES" task="QA" length="short" >
		<t>Colin L. Powell and Laura Bush, wife of Gov. George W. Bush, are to speak on the opening night in Philadelphia, while the Democrats have tentative plans to have President Clinton and Hillary Rodham Clinton address the delegates on the first night in Los Angeles.</t>
		<h>The name of George W. Bush's wife is Laura.</h>
	</pair>
	<pair id="554" entailment="NO" task="QA" length="short" >
		<t>Nepali mountaineer Ang Rita Sherpa last week broke his own record of the number of climbing Mt. Everest.</t>
		<h>Alison Hargreaves is the first woman to have made the climb up the Everest with no artificial oxygen.</h>
	</pair>
	<pair id="555" entailment="YES" task="QA" length="short" >
		<t>Not counting the 1986 catastrophe at Chernobyl, where the nuclear reactors are of a different design, the industry has so far succeeded.</t>
		<h>The catastrophe at Chernobyl happened in 1986.</h>
	</pair>
	<pair id="556" entailment="YES" task="QA" length="short" >
		<t>The Titanic sank in 1912 after striking an iceberg on its maiden voyage from Southampton, England, to New York.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="557" entailment="YES" task="QA" length="short" >
		<t>More than 1,500 people died when the Titanic sank in 1912.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="558" entailment="YES" task="QA" length="short" >
		<t>In the early hours of April 15, 1912, the British luxury liner Titanic sank in the North Atlantic off Newfoundland, less than three hours after striking an iceberg.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="559" entailment="NO" task="QA" length="short" >
		<t>The recovery of the capsule, which carried astronaut Virgil "Gus" Grissom on a brief suborbital flight on July 21, 1961, took place on the 30th anniversary of mankind's first moon landing.</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="560" entailment="YES" task="QA" length="short" >
		<t>Thirty years ago [1969], Neil Armstrong took humanity's first small step on the moon, declaring it "one giant leap for mankind" only to have the space program retreat to tinkering in low Earth orbit.</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="561" entailment="NO" task="QA" length="short" >
		<t>"If we could put a man on the moon within decades back in the 1960s, I think we can eliminate TB if we develop the will to do so" said O'Brien, who called for a significant investment for the research, particularly the large field trials necessary to demonstrate efficacy.</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="562" entailment="YES" task="QA" length="short" >
		<t>In "Killing the Dream: James Earl Ray and the Assassination of Martin Luther King, JR.", by Gerald Posner (Harvest/Harcourt Brace, $15), the writer who attacked Kennedy conspiracy theories in "Case Closed" takes on Ray's claim of innocence in the 1968 murder of King.</t>
		<h>Martin Luther King was murdered in 1968.</h>
	</pair>
	<pair id="563" entailment="YES" task="QA" length="short" >
		<t>Polish-born Pope John Paul II, credited for inspiring Poland's return to democracy after more than 40 years of communism, is expected to dedicate the church during his visit next summer.</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="564" entailment="NO" task="QA" length="short" >
		<t>Unwilling to surrender his dream of beginning a Holy Land pilgrimage in Iraq, Pope John Paul II made a "virtual pilgrimage" Wednesday to Ur, the ancient city that is traditionally held to be the birthplace of Abraham.</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="565" entailment="NO" task="QA" length="short" >
		<t>JERUSALEM (AP) -- In a spiritual climax to his 22-year papacy, Pope John Paul II on Tuesday began the first official visit by a Roman Catholic pontiff to Israel, fulfilling his dream of visiting the land where Christ was born and died.</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="566" entailment="YES" task="QA" length="short" >
		<t>On Jan. 27, 1756, composer Wolfgang Amadeus Mozart was born in Salzburg, Austria.</t>
		<h>Wolfgang Amadeus Mozart was born in Salzburg.</h>
	</pair>
	<pair id="567" entailment="NO" task="QA" length="short" >
		<t>Standing off to one side, seeing all and hearing Mozart's music, which only he understands to be a manifestation of God's love, is Antonio Salieri, the ambitious Italian-born composer and conductor, a favorite at the imperial court in Vienna in 1781.</t>
		<h>Wolfgang Amadeus Mozart was born in Salzburg.</h>
	</pair>
	<pair id="568" entailment="NO" task="QA" length="short" >
		<t>Moreau, 72, received a Golden Bear award for lifetime achievement at the Berlin Film Festival Friday.</t>
		<h>The Golden Palm has been awarded at the Cannes film Festival.</h>
	</pair>
	<pair id="569" entailment="NO" task="QA" length="short" >
		<t>The Fifth Golden Rooster and Hundred Flowers Festival, to be held in southeast city of Kunming from October 9 to 13, will feature award-giving ceremonies, film exhibitions, as well as business exchanges.</t>
		<h>The Golden Palm has been awarded at the Cannes film Festival.</h>
	</pair>
	<pair id="570" entailment="YES" task="QA" length="short" >
		<t>President Bill Clinton on Tuesday passed the leadership of the Democratic Party to Vice President Al Gore, describing his deputy as the right person to be the first U.S. President of the 21st century.</t>
		<h>Bill Clinton belongs to the Democratic Party.</h>
	</pair>
	<pair id="571" entailment="NO" task="QA" length="short" >
		<t>He has borrowed a clutch of bright ideas from Bill Clinton's favorite think-tank, the Democratic Leadership Council, and endorsed Medicare reforms suggested by one of the Democratic Party's brightest luminaries, Louisiana's John Breaux.</t>
		<h>Bill Clinton belongs to the Democratic Party.</h>
	</pair>
	<pair id="572" entailment="YES" task="QA" length="short" >
		<t>Out of the seven expeditions who were permitted to climb the 8586-meter high Mt. Kanchenjunga, only one climber from the United States succeeded.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="573" entailment="YES" task="QA" length="short" >
		<t>A seven-member Tibetan mountaineering team conquered the 8,586-meter Mt. Kanchenjunga, the third highest peak of the world, the Chinese mountaineering association confirmed here on Sunday.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="574" entailment="NO" task="QA" length="short" >
		<t>The 10-men team is expected to arrive at the foot of the mountain in the end of April and began their journey to the 8,586-meter peak in early May.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="575" entailment="NO" task="QA" length="short" >
		<t>The new moon, which is only about 25 miles in diameter, was actually photographed 13 years ago by the Voyager 2.</t>
		<h>The moon Titan has a diameter of 5100 kilometers.</h>
	</pair>
	<pair id="576" entailment="NO" task="QA" length="short" >
		<t>The newly suggested distance is much closer than the present positions at 2,870,972,200 kilometers from the sun for Uranus and 4,498,252,900 kilometers for Neptune.</t>
		<h>The moon Titan has a diameter of 5100 kilometers.</h>
	</pair>
	<pair id="577" entailment="NO" task="QA" length="short" >
		<t>Mars has the smallest confirmed moon, Deimos, which is about 7.5 miles in diameter.</t>
		<h>The terrestrial moon has a diameter of 3746 kilometers.</h>
	</pair>
	<pair id="578" entailment="NO" task="QA" length="short" >
		<t>Io is 2,236 miles (3,598 kilometers) in diameter, slightly larger than the Earth's moon.</t>
		<h>The terrestrial moon has a diameter of 3746 kilometers.</h>
	</pair>
	<pair id="579" entailment="YES" task="QA" length="short" >
		<t>Salma Hayek drew a crowd in Veracruz, Mexico, at the July 8 premiere of 'Nobody Writes to the Colonel', a movie based on a short novel by Nobel laureate Gabriel Garcia Marquez.</t>
		<h>Gabriel Garcia Marquez is a Nobel prize winner.</h>
	</pair>
	<pair id="580" entailment="NO" task="QA" length="short" >
		<t>He is like some great writers, from Charles Dickens to William Faulkner to Gabriel Garcia Marquez: the insistence on the value of the local leads to the universal.</t>
		<h>Gabriel Garcia Marquez is a Nobel prize winner.</h>
	</pair>
	<pair id="581" entailment="YES" task="QA" length="short" >
		<t>Two prominent scientists have made guest appearances on the show, paleontologist Stephen Jay Gould and Stephen Hawking, the theoretical physicist whose brilliance has been compared with Einstein's.</t>
		<h>Stephen Hawking is a physicist.</h>
	</pair>
	<pair id="582" entailment="NO" task="QA" length="short" >
		<t>"For Japanese yakuza, the most important thing is staying alive, and making money is second," the yakuza said.</t>
		<h>Yakuza are the Japanese mafia.</h>
	</pair>
	<pair id="583" entailment="NO" task="QA" length="short" >
		<t>Munir Mezyed, a poet and critic, aroused the sentiments and emotions of the audience when he recited his smooth flowing poetry both in Arabic and English, which demonstrated his unique and overwhelming style.</t>
		<h>Gotthold Ephraim Lessing lived from 1729 to 1781.</h>
	</pair>
	<pair id="584" entailment="YES" task="QA" length="short" >
		<t>The IOC meeting will also review reports submitted by the organizing committees of the 1998 Winter Olympic Games in Nagano, Japan; the 2000 Summer Olympic Games in Sydney, Australia and the 2002 Winter Olympic Games in the Salt Lake City, the United States, respectively.</t>
		<h>Before Salt Lake City, Winter Olympic Games took place in Nagano.</h>
	</pair>
	<pair id="585" entailment="NO" task="QA" length="short" >
		<t>Hodler claimed there were also irregularities in the campaigns organized by Atlanta for the 1996 Summer Games, Sydney for the Summer Olympics in 2000 and Salt Lake City for the 2002 Winter Games.</t>
		<h>Before Salt Lake City, Winter Olympic Games took place in Nagano.</h>
	</pair>
	<pair id="586" entailment="YES" task="QA" length="short" >
		<t>The stupendous power of the Tevatron made possible the 1995 discovery of the top quark - the last of six flavors of quarks predicted by the standard model theory of particle physics.</t>
		<h>The top quark is the last of six flavors of quarks predicted by the standard model theory of particle physics.</h>
	</pair>
	<pair id="587" entailment="NO" task="QA" length="short" >
		<t>The bet, which won him dinner for four, was regarding the existence and mass of the top quark, an elementary particle discovered in 1995.</t>
		<h>The Top Quark is the last of six flavors of quarks predicted by the standard model theory of particle physics.</h>
	</pair>
	<pair id="588" entailment="YES" task="QA" length="short" >
		<t>Within trillionths of a second after the Big Bang, they have reasoned, the primordial explosion - many billions of degrees hot - must have created a universe that contained equal quantities of matter and antimatter.</t>
		<h>The Big Bang is the primordial explosion from which the universe was created.</h>
	</pair>
	<pair id="589" entailment="NO" task="QA" length="short" >
		<t>According to Naeye, the newfangled telescopes will be able to peer so far back in space and, thus, time that they "will see the first galaxies assembling a few hundred million years after the Big Bang."</t>
		<h>The Big Bang is the primordial explosion from which the universe was created.</h>
	</pair>
	<pair id="590" entailment="NO" task="QA" length="short" >
		<t>Jackson also found the company maintained its Windows monopoly by setting deals with computer makers to promote Microsoft products over those from rival software makers.</t>
		<h>Microsoft Windows is an operating system.</h>
	</pair>
	<pair id="591" entailment="NO" task="QA" length="short" >
		<t>Hoping to loosen Microsoft's ironclad grip on the personal computer desktop, a tiny Seattle company will unveil an onscreen menu bar Monday that bypasses Windows with direct links to programs and the Internet.</t>
		<h>Microsoft Windows is an operating system.</h>
	</pair>
	<pair id="592" entailment="YES" task="QA" length="short" >
		<t>Qatar and Oman are members of the Gulf Cooperation Council, GCC, which also groups Saudi Arabia, Kuwait, Bahrain and the United Arab Emirates (UAE).</t>
		<h>The members of the Gulf Cooperation Council are: Saudi Arabia, Kuwait, United Arab Emirates, Qatar, Oman, Bahrain.</h>
	</pair>
	<pair id="593" entailment="NO" task="QA" length="short" >
		<t>Both Bahrain and Qatar are members of the Gulf Cooperation Council (GCC), but they have a territorial dispute that has led to Bahrain's boycott of the GCC summit convened in the Qatari capital of Doha on December 7-9.</t>
		<h>The members of the Gulf Cooperation Council are: Saudi Arabia, Kuwait, United Arab Emirates, Qatar, Oman, Bahrain.</h>
	</pair>
	<pair id="594" entailment="YES" task="QA" length="short" >
		<t>Egypt, Syria and the members of the Gulf Cooperation Council, namely Bahrain, Kuwait, Oman, Qatar, Saudi Arabia and the United Arab Emirates, signed the Damascus Declaration after the 1991 Gulf War to create a mechanism aimed at guaranteeing security in the Gulf region.</t>
		<h>The members of the Gulf Cooperation Council are: Saudi Arabia, Kuwait, United Arab Emirates, Qatar, Oman, Bahrain.</h>
	</pair>
	<pair id="595" entailment="NO" task="QA" length="short" >
		<t>Among Stellafane's most ardent partisans is David H. Levy, co-discoverer with Dr. Eugene Shoemaker of a comet named for the two that broke apart in 1994 as it was drawn toward Jupiter, creating fireworks visible from Earth.</t>
		<h>The Shoemaker-Levy comet was discovered by Shoemaker, his wife, Carolyn, and an astronomer David H. Levy.</h>
	</pair>
	<pair id="596" entailment="YES" task="QA" length="short" >
		<t>The National Park Trust identified 20 high-priority sites - including the Blue Ridge Parkway in North Carolina and Virginia and Everglades National Park in Florida - as areas with private property that could be sold.</t>
		<h>Everglades National Park is located in Florida.</h>
	</pair>
	<pair id="597" entailment="NO" task="QA" length="short" >
		<t>Many hopes are riding on the sale of Talisman's holdings in Palm Beach and Hendry counties, which Vice President Al Gore announced with much fanfare last year at the 50th anniversary of Everglades National Park.</t>
		<h>Everglades National Park is located in Florida.</h>
	</pair>
	<pair id="598" entailment="NO" task="QA" length="short" >
		<t>The expulsion of Albanians, which has distracted NATO with a parallel relief operation, has only served to harden the resolve of NATO's 19 members, who are now willing to approve attacks on more sensitive targets, like Milosevic's homes and Yugoslavia's state-run television.</t>
		<h>NATO has 16 members.</h>
	</pair>
	<pair id="599" entailment="YES" task="QA" length="short" >
		<t>Foreign Ministers of the 16 NATO member countries met early this morning with their Russian counterpart, Yevgeny Primakov, in Berlin in a bid to improve NATO-Russia relations.</t>
		<h>The NATO has 16 members.</h>
	</pair>
	<pair id="600" entailment="YES" task="QA" length="short" >
		<t>Sotheby's and Christie's, the world's two most powerful auction houses, swapped confidential lists of super-rich clients who were spared from paying fees charged to other sellers, people close to the companies and to a federal antitrust investigation of them said.</t>
		<h>Christie's is one of the world's largest auction houses.</h>
	</pair>
	<pair id="601" entailment="YES" task="SUM" length="long" >
		<t>Police in Rio de Janeiro arrested five men and recovered millions of dollars worth of art stolen earlier this month, including works by Salvador Dali and Henri Matisse. Police recovered all the stolen art except two Chinese ceramic sculptures from the 7th Century and a collection of silverware.</t>
		<h>Millions of dollars of art were recovered, including works by Dali.</h>
	</pair>
	<pair id="602" entailment="NO" task="SUM" length="short" >
		<t>Stolen Warhol works recovered: Amsterdam police said Wednesday that they have recovered stolen lithographs by the late U.S. pop artist Andy Warhol worth more than $1 million. Dali's paintings are still missing.</t>
		<h>Millions of dollars of art were recovered, including works by Dali.</h>
	</pair>
	<pair id="603" entailment="NO" task="SUM" length="long" >
		<t>Two portraits, one by Reynolds, the other by Gainsborough, since 1990 among the most looked-after works in the Art Loss Register database, were recovered this week when they were brought into Sotheby's for evaluation. Also a lithograph by Norwegian artist Edvard Munch, stolen from an Oslo art gallery in April, has been recovered, news reports said today.</t>
		<h>These two portraits and a lithography by Edvard Munch were recovered using the Art Loss Register database.</h>
	</pair>
	<pair id="604" entailment="YES" task="SUM" length="long" >
		<t>Mr David Herman, head of GM's local operations accused Mr Gerhardt Schroeder, prime Minister of Lower Saxony and a member of the VW supervisory board, of trying to use his political weight to influence the investigations by state prosecutors in Hesse into claims of industrial espionage against GM.</t>
		<h>Gerhardt Schroeder was accused of helping VW.</h>
	</pair>
	<pair id="605" entailment="YES" task="SUM" length="long" >
		<t>The west has preferred to focus on endangered animals, rather than endangered humans. African elephants are hunted down and stripped of tusks and hidden by poachers. Their numbers in Africa slumped from 1.2m to 600,000 in a decade until CITES - the Convention on International Trade in Endangered Species - banned the trade in ivory.</t>
		<h>African elephants are endangered by ivory poachers.</h>
	</pair>
	<pair id="606" entailment="NO" task="SUM" length="short" >
		<t>Amsterdam police said Wednesday that they have recovered stolen lithographs by the late U.S. pop artist Andy Warhol worth more than $1 million.</t>
		<h>Police recovered 81 Andy Warhol lithographs.</h>
	</pair>
	<pair id="607" entailment="YES" task="SUM" length="long" >
		<t>The west has preferred to focus on endangered animals, rather than endangered humans. African elephants are hunted down and stripped of tusks and hidden by poachers. Their numbers in Africa slumped from 1.2m to 600,000 in a decade until CITES - the Convention on International Trade in Endangered Species - banned the trade in ivory.</t>
		<h>An international convention banned trade in ivory.</h>
	</pair>
	<pair id="608" entailment="NO" task="SUM" length="short" >
		<t>Besides producing this riverine sea, the deluge also nourishes the largest stretch of rain forest left on Earth. One-third of the remaining rain forest was in the Amazon basin and fires had consumed about 10% of it, an area twice the size of California.</t>
		<h>The Amazon rain forest is a vast area in South America.</h>
	</pair>
	<pair id="609" entailment="YES" task="SUM" length="short" >
		<t>Sheriff's officials said a robot could be put to use in Ventura County, where the bomb squad has responded to more than 40 calls this year.</t>
		<h>Police use robots for bomb-handling.</h>
	</pair>
	<pair id="610" entailment="YES" task="SUM" length="long" >
		<t>The researchers in the latest study fed one group of mice a diet in which 60 percent of calories came from fat. The diet started when the mice, all males, were 1 year old, which is middle-age in mouse longevity. As expected, the mice soon developed signs of impending diabetes, with grossly enlarged livers, and started to die much sooner than mice fed a standard diet.</t>
		<h>At the age of one year, male mice were fed with a diet in which 60 percent of calories came from fat.</h>
	</pair>
	<pair id="611" entailment="NO" task="SUM" length="short" >
		<t>In addition to data bases and publicity, stolen art is recovered when someone seeks appraisal or offers it for sale to dealers or auction houses, responds to a reward offer, attempts to remove it through customs, or requests a ransom for the art.</t>
		<h>Centralized inventory records for museums aid in theft awareness.</h>
	</pair>
	<pair id="612" entailment="NO" task="SUM" length="short" >
		<t>French police recovered five masterpieces stolen from Paris Museum last Summer including a small work by Renoir.</t>
		<h>Five masterpieces, including a Renoir, were recovered when the thief confessed.</h>
	</pair>
	<pair id="613" entailment="NO" task="SUM" length="short" >
		<t>Art experts said on Monday, that there was an astounding haul from Boston's Gardner Museum -- possibly the biggest art theft in US history.</t>
		<h>The biggest art theft in US history was the theft of a dozen works from Boston's Gardner Museum.</h>
	</pair>
	<pair id="614" entailment="YES" task="SUM" length="long" >
		<t>"The Herald is now pleased that Kennedy can vigorously pursue a re-examination of the Iraq war and how to extricate our nation from it. Speaking seriously, I'll take this change of heart as a sobering indication that all of us, wherever we stand on the liberal-conservative continuum, are deeply concerned about the damaging impacts of the Iraq war and are looking for ways to work together to resolve it as soon as possible."</t>
		<h>All are deeply concerned about the damage of the Iraq war and are looking for ways to resolve it.</h>
	</pair>
	<pair id="615" entailment="YES" task="SUM" length="long" >
		<t>For example, if you want to find out what the weather in your area will be like for the next five days, select the weather channel from the main multiscreen and you will find detailed forecasts and other weather news. Or if your team has been in action, you can read the top headlines for your chosen sport by keying in 300 on your handset - just as you would on Ceefax.</t>
		<h>The weather channel gives you information about the weather in the next few days.</h>
	</pair>
	<pair id="616" entailment="NO" task="SUM" length="short" >
		<t>Volkswagen should start to co-operate fully with the investigation by public prosecutors of the alleged theft of secret documents from General Motors.</t>
		<h>German officials began investigating VW for theft.</h>
	</pair>
	<pair id="617" entailment="NO" task="SUM" length="short" >
		<t>An initial bid to prevent seven former employees of GM from working for Volkswagen for 12 months was thrown out by a Frankfurt court.</t>
		<h>All charges of anti-competitive staff poaching were later dismissed.</h>
	</pair>
	<pair id="618" entailment="YES" task="SUM" length="short" >
		<t>Some passengers were escorted off the ship in wheelchairs by crew wearing blue gloves.</t>
		<h>Wheelchairs were used to lead passengers off the ship.</h>
	</pair>
	<pair id="619" entailment="NO" task="SUM" length="short" >
		<t>The investigation involving Mr Lopez and three associates are primarily concerned with suspicions of the systematic theft of secrets.</t>
		<h>Seven other GM executives left with Lopez.</h>
	</pair>
	<pair id="620" entailment="NO" task="SUM" length="short" >
		<t>The VW chief has been under intense pressure from the Bonn government and colleagues in German industry to seek conciliation following his outspoken statements last, which were widely seen as damaging Germany's reputation.</t>
		<h>Germany is concerned about the effect of the court investigations on domestic economic and political affairs.</h>
	</pair>
	<pair id="621" entailment="NO" task="SUM" length="short" >
		<t>Mr Piech dismissed suggestions that VWs actions in hiring away Mr Lopez and his seven colleagues from GM had caused widespread dismay in German industry, and was at odds with the style of German business.</t>
		<h>Piech got nationalistic in his accusations.</h>
	</pair>
	<pair id="622" entailment="NO" task="SUM" length="short" >
		<t>The Federal Bureau of Investigation started an independent probe of the circumstances shortly after the White House made plain that President Bill Clinton considered industrial espionage a particular threat to US economic interests.</t>
		<h>A US probe of the investigation started at the instigation of the Commerce Department.</h>
	</pair>
	<pair id="623" entailment="YES" task="SUM" length="long" >
		<t>Yunus, who shared the 1.4 million prize Friday with the Grameen Bank that he founded 30 years ago, pioneered the concept of "microcredit." It allows very poor people, who don't qualify for traditional loans, to get loans of as little as a few dollars without collateral. The banks' shareholders are the impoverished people it supports.</t>
		<h>Yunus founded the Grameen Bank 30 years ago.</h>
	</pair>
	<pair id="624" entailment="YES" task="SUM" length="long" >
		<t>As his jubilant nation cheered, Yunus told reporters in the capital of Dhaka that he wants "to work to create some more new things in the world" and would use the award money to start a company to produce inexpensive yet nutritious food for poor people and set up an eye hospital to treat impoverished patients.</t>
		<h>Yunus wants to start a company.</h>
	</pair>
	<pair id="625" entailment="NO" task="SUM" length="short" >
		<t>Following a steady flow of leaks and statements on apparently incriminating discoveries, her office has been gagged by senior legal authorities.</t>
		<h>Because of leaks, a gag was placed on Holland's office.</h>
	</pair>
	<pair id="626" entailment="YES" task="SUM" length="long" >
		<t>The prize is named after Alfred Nobel, a pacifist and entrepreneur who invented dynamite in 1866. Nobel left much of his wealth to establish the award, which has honoured achievements in physics, chemistry, medicine, literature and efforts to promote peace since 1901.</t>
		<h>Alfred Nobel invented dynamite in 1866.</h>
	</pair>
	<pair id="627" entailment="NO" task="SUM" length="short" >
		<t>Mr Ferdinand Piech said that the German company did not have any confidential plans or documents about GM's ultra-low-cost factory project.</t>
		<h>Documents included secret plans for a new factory.</h>
	</pair>
	<pair id="628" entailment="NO" task="SUM" length="short" >
		<t>Witnesses allegedly hear and see documents being shredded all night long by Jorge Alvarez Aguirre and Rosario Piazza, two ex-Opel men who had followed their leader to VW.</t>
		<h>People leaving GM with Lopez included Jose Gutierrez, Jorge Alvarez Aguirre, and Rosario Piazza.</h>
	</pair>
	<pair id="629" entailment="YES" task="SUM" length="long" >
		<t>Bangladesh, one of the world's poorest countries, suffered a devastating drought and famine in 1974, which killed 1.5 million people. While trying to help starving villagers, he met a 21-year-old woman named Sufia Begum, who was burdened by a tiny yet crushing debt, Yunus recalled in his autobiography, "Banker to the Poor."</t>
		<h>1.5 million people were killed during the drought and famine devastation in 1974 in Bangladesh.</h>
	</pair>
	<pair id="630" entailment="YES" task="SUM" length="short" >
		<t>To break the grinding cycle of debt and poverty, Yunus loaned $27 to Begum and more than 40 of her neighbours in the village of Joba. He allowed them to pay him back over the next year as their businesses started to produce stable profits.</t>
		<h>Some people in the village of Joba received loans from Yunus.</h>
	</pair>
	<pair id="631" entailment="NO" task="SUM" length="short" >
		<t>Argentina and Britain announced an agreement Thursday to restore full diplomatic ties nearly eight years after they fought a 74-day war over the Falkland islands.</t>
		<h>Full diplomatic relations were re-established in 1990.</h>
	</pair>
	<pair id="632" entailment="YES" task="SUM" length="long" >
		<t>The borrowers must form five-member groups that, along with the bank's field workers, closely supervise the loans. Peer pressure substitutes for collateral because the group's first two borrowers have to start repaying the principal plus interest over a six-week period before the other members can take out loans. The interest rate is fixed at 16 percent.</t>
		<h>The first two borrowers must start repaying the principal plus interest over a six-week period.</h>
	</pair>
	<pair id="633" entailment="YES" task="SUM" length="short" >
		<t>A Belgian policeman posing as an art dealer in Brussels arrested three Swedes.</t>
		<h>Three Swedes were arrested in a Belgian police sting operation.</h>
	</pair>
	<pair id="634" entailment="YES" task="SUM" length="short" >
		<t>A man suspected of stealing a million-dollar collection of hundreds of ancient Nepalese and Tibetan art objects in New York 11 years ago was arrested Thursday at his South Los Angeles home, where he had been hiding the antiquities.</t>
		<h>A man suspected of stealing a million-dollar collection of Nepalese and Tibetan art objects in New York was arrested.</h>
	</pair>
	<pair id="635" entailment="YES" task="SUM" length="short" >
		<t>Norwegian police released one of three people arrested when Edvard Munch's painting 'The Scream', stolen from the National Gallery in Oslo, was found.</t>
		<h>Norwegian police arrested three people for the theft of Munch's painting, 'The Scream'.</h>
	</pair>
	<pair id="636" entailment="YES" task="SUM" length="short" >
		<t>Reward offers have led to recovery of stolen art.</t>
		<h>Some stolen art is recovered through offered rewards.</h>
	</pair>
	<pair id="637" entailment="YES" task="SUM" length="short" >
		<t>In France, art dealers are obliged by law to register all purchases except those bought at a public auction.</t>
		<h>In France, works of art bought at public auction are exempt from registration.</h>
	</pair>
	<pair id="638" entailment="NO" task="SUM" length="short" >
		<t>The official visit of the Argentine minister marks a further step in the normalisation of UK-Argentine relations.</t>
		<h>Relations between Argentina and Great Britain are growing more cooperative.</h>
	</pair>
	<pair id="639" entailment="NO" task="SUM" length="short" >
		<t>Argentina remains one of 17 countries still banning British cattle for breeding because of the outbreak of mad cow disease in 1980s.</t>
		<h>Refusal of Argentina to buy cattle created new tensions between the two countries.</h>
	</pair>
	<pair id="640" entailment="YES" task="SUM" length="short" >
		<t>The industrial espionage case involving GM and VW began with the hiring of Jos Ignacio Lopez, an employee of GM subsidiary Adam Opel, by VW as production director.</t>
		<h>There was an industrial espionage case involving GM and VW.</h>
	</pair>
	<pair id="641" entailment="NO" task="SUM" length="short" >
		<t>Argentina sought help from Britain on its privatization program and encouraged British investment.</t>
		<h>Argentina sought UK expertise on privatization and agriculture.</h>
	</pair>
	<pair id="642" entailment="NO" task="SUM" length="short" >
		<t>Philip Morris said it sold 201 bn cigarettes world-wide during the quarter.</t>
		<h>Philip Morris said it sold 201 billion cigarettes worldwide during the third quarter of 1994.</h>
	</pair>
	<pair id="643" entailment="YES" task="SUM" length="short" >
		<t>The Federal Bureau of Investigation started an independent probe of the circumstances shortly after the White House made plain that President Bill Clinton considered industrial espionage a particular threat to US economic interests.</t>
		<h>President Clinton thinks that industrial espionage is a threat to America's well being.</h>
	</pair>
	<pair id="644" entailment="NO" task="SUM" length="short" >
		<t>PM tried to buy the Belin biscuit company from RJR Nabisco two years ago.</t>
		<h>American tobacco companies began to diversify production.</h>
	</pair>
	<pair id="645" entailment="NO" task="SUM" length="short" >
		<t>GM has initiated criminal investigations in Germany and the US on the basis of their suspicions that Mr Lopez and his team stole confidential information before defecting to VW in March.</t>
		<h>Lopez took documents from GM to VW.</h>
	</pair>
	<pair id="646" entailment="NO" task="SUM" length="short" >
		<t>By buying local companies, Philip Morris and its subsidiary inherit informal trade contacts cultivated under Soviet rule that may help to smooth any future moves east.</t>
		<h>American tobacco companies used state tobacco monopoly liberalization.</h>
	</pair>
	<pair id="647" entailment="YES" task="SUM" length="short" >
		<t>GM established grounds for suspicion of industrial spying by presenting affidavits from its employees. The aim will be to determine if VW's project was copied from GM data - essential if industrial espionage is to be proved.</t>
		<h>There was an industrial espionage case involving GM and VW.</h>
	</pair>
	<pair id="648" entailment="NO" task="SUM" length="short" >
		<t>In Russia, BAT is setting up a joint venture with Yava, Moscow's largest cigarette factory.</t>
		<h>BAT acquired production interests in the Ukraine, Hungary and Russia.</h>
	</pair>
	<pair id="649" entailment="NO" task="SUM" length="short" >
		<t>Although Philip Morris was selling its cigarettes at lower prices in the US, the increased volumes helped lift operating income in the domestic tobacco division by 25.1 per cent to Dollars 858m.</t>
		<h>PM cut US prices to restore Marlboro's US standing.</h>
	</pair>
	<pair id="650" entailment="NO" task="SUM" length="short" >
		<t>PM has now firm projects which include a stake in a joint venture called Constellation in Samara involving the city's main tobacco factory.</t>
		<h>PM acquired three Russian factories.</h>
	</pair>
	<pair id="651" entailment="NO" task="SUM" length="short" >
		<t>American tobacco companies were showing a profit most quarters due to export sales of cigarettes and diversification of products sold including food.</t>
		<h>PM often entered markets with both cigarettes and food.</h>
	</pair>
	<pair id="652" entailment="NO" task="SUM" length="short" >
		<t>So far the British have preferred a policy of a voluntary approach to restricting advertising and high taxes on tobacco products.</t>
		<h>Sales have declined due to restrictions on advertising.</h>
	</pair>
	<pair id="653" entailment="YES" task="SUM" length="short" >
		<t>Argentina's campaign to re-establish itself as a trustworthy trading partner was boosted yesterday with the underwriting of a Dollars 9.5m buyer credit by Britain's Export Credit Guarantee Department.</t>
		<h>Britain's Export Credit Guarantee Department underwrites loans to Argentina.</h>
	</pair>
	<pair id="654" entailment="NO" task="SUM" length="short" >
		<t>Political change in eastern Europe and the removal of trade barriers in the Far East have given the four multinationals-Philip Morris, BAT Industries, R J Reynolds and Rothmans International-access to big potential new markets.</t>
		<h>Trade liberalisation happened in China.</h>
	</pair>
	<pair id="655" entailment="YES" task="SUM" length="short" >
		<t>Argentina was still obsessed with the Falkland islands even in 1994, 12 years after its defeat in the 74-day war with Britain.</t>
		<h>The Falklands War took place in 1982.</h>
	</pair>
	<pair id="656" entailment="NO" task="SUM" length="short" >
		<t>The deal marks the second foray into Lithuania by Philip Morris which in April beat British American Tobacco to acquire the Klaipeda Tobacco company for Dollars 40m - the biggest western investment in the Baltic states so far.</t>
		<h>The acquisition of the Klaipeda Tobacco company is the biggest investment in the Baltic states.</h>
	</pair>
	<pair id="657" entailment="YES" task="SUM" length="short" >
		<t>Argentina announced that it has decided to lift financial and trade restrictions on imports from Britain that were imposed during the 1982 Falklands conflict.</t>
		<h>Argentina lifted restrictions on British imports.</h>
	</pair>
	<pair id="658" entailment="YES" task="SUM" length="short" >
		<t>UK foreign secretary Douglas Hurd will meet President Carlos Menem in Argentina next week.</t>
		<h>Foreign Secretary Douglas Hurd visited Argentina.</h>
	</pair>
	<pair id="659" entailment="YES" task="SUM" length="short" >
		<t>Britain agreed to lift by March 31 a 150-mile military protection zone enforced around the islands since Argentina invaded them in 1982.</t>
		<h>The military protection zone around Falklands was lifted.</h>
	</pair>
	<pair id="660" entailment="NO" task="SUM" length="short" >
		<t>Most of the mines are in arid areas and animals searching for water are attracted to the cyanide-laced holding ponds that are an integral part of the mining operations.</t>
		<h>Animals have died by the thousands from drinking at cyanide-laced holding ponds.</h>
	</pair>
	<pair id="661" entailment="NO" task="SUM" length="short" >
		<t>The dam covering what used to be its football pitch fill up with millions of tons of poisonous mining waste.</t>
		<h>Mine waste-water poses an environmental hazard.</h>
	</pair>
	<pair id="662" entailment="YES" task="SUM" length="short" >
		<t>The exchanges resulted in greatly improved financial, oil, fisheries, and military issues, but Great Britain consistently refused to address the issue of sovereignty over the Falklands.</t>
		<h>Great Britain continues to refuse to discuss sovereignty issues.</h>
	</pair>
	<pair id="663" entailment="YES" task="SUM" length="short" >
		<t>One of Argentina's top Falkland negotiators said Mr Hurd's visit the first by a cabinet minister since the 1982 Falklands conflict meant we are on our way to a broader richer relationship in which the islands are only a part of the relationship not the only issue.</t>
		<h>Relations between Argentina and Great Britain are growing more cooperative.</h>
	</pair>
	<pair id="664" entailment="NO" task="SUM" length="short" >
		<t>The mine would operate nonstop seven days a week and use tons of cyanide each day to leach the gold from crushed ore.</t>
		<h>A weak cyanide solution is poured over it to pull the gold from the rock.</h>
	</pair>
	<pair id="665" entailment="YES" task="SUM" length="short" >
		<t>Military ties between the two countries have been governed officially by an arms embargo imposed by Britain on Argentina.</t>
		<h>Britain has maintained an arm embargo.</h>
	</pair>
	<pair id="666" entailment="YES" task="SUM" length="short" >
		<t>Relations between Argentina and Britain were soured again last May when Britain decided to extend territorial waters to 200 miles around South Georgia and the South Sandwich Islands.</t>
		<h>Britain angered Argentina.</h>
	</pair>
	<pair id="667" entailment="YES" task="SUM" length="short" >
		<t>The British government has indicated its readiness to allow Argentine companies to take part in the development of oilfields in the Falkland islands' territorial waters- provided they acknowledge that any oil extracted belongs to Britain.</t>
		<h>The British indicated readiness to allow Argentine companies to take part in the development of oilfields.</h>
	</pair>
	<pair id="668" entailment="NO" task="SUM" length="short" >
		<t>RJ Reynolds Tobacco announced yesterday that it plans to build a factory in Turkey to produce cigarettes by late 1993.</t>
		<h>RJR built factories in Turkey.</h>
	</pair>
	<pair id="669" entailment="NO" task="SUM" length="short" >
		<t>Hydrogen cyanide is used in manufacturing chemicals such as tryptophan and other amino acids.</t>
		<h>Cyanide is used in the production of pharmaceuticals.</h>
	</pair>
	<pair id="670" entailment="YES" task="SUM" length="short" >
		<t>Philip Morris cited strong volume gains in Germany, Italy, France, Spain, central and eastern Europe, Russia, the Middle East, Japan, Korea, Argentina and Brazil.</t>
		<h>Philip Morris made market gains in Russia.</h>
	</pair>
	<pair id="671" entailment="YES" task="SUM" length="short" >
		<t>Although the domestic markets for cigarettes in America in the 1990s was greatly reduced due to bans on advertising, smoking in public places and health warnings, American tobacco companies were showing a higher profit.</t>
		<h>Cigarette sales have declined due to restrictions on advertising.</h>
	</pair>
	<pair id="672" entailment="YES" task="SUM" length="short" >
		<t>Philip Morris the US food and tobacco group that makes Marlboro, the world's best-selling cigarette, shrugged off strong anti-smoking sentiment in the US.</t>
		<h>Philip Morris owns the Marlboro brand.</h>
	</pair>
	<pair id="673" entailment="YES" task="SUM" length="short" >
		<t>Two brothers who operated a North Hollywood plating company that dumped thousands of gallons of cyanide-laced waste water into the Los Angeles sewer system pleaded guilty Thursday and must serve jail time for recklessly handling and storing hazardous materials.</t>
		<h>A California company was charged with reckless storage of chemicals.</h>
	</pair>
	<pair id="674" entailment="NO" task="SUM" length="short" >
		<t>The United Nations last night elected eight judges for the international war crimes tribunal that will try those accused of murders and other atrocities in former Yugoslavia since 1991.</t>
		<h>11 judges in the Yugoslavia war tribunal were sworn in at the World court.</h>
	</pair>
	<pair id="675" entailment="YES" task="SUM" length="short" >
		<t>Gold mining operations in California and Nevada use cyanide to extract the precious metal.</t>
		<h>Cyanide is used in gold mining.</h>
	</pair>
	<pair id="676" entailment="NO" task="SUM" length="short" >
		<t>At a low-key ceremony, Albanian and British officials agreed to bury all outstanding differences caused by the 'Corfu Channel incident'.</t>
		<h>The dispute between Albania and the UK about the Corfu incident lasted a long time.</h>
	</pair>
	<pair id="677" entailment="YES" task="SUM" length="short" >
		<t>Known as "heap leach" mining, the method has become popular in the last decade because it enables microscopic bits of gold to be economically extracted from low-grade ore.</t>
		<h>The mining industry uses a method known as heap leaching.</h>
	</pair>
	<pair id="678" entailment="NO" task="SUM" length="short" >
		<t>This is only the fourth time that the Security Council has imposed sanctions, the earlier cases being against Rhodesia, South Africa and, most recently, Iraq.</t>
		<h>The Court endorsed U.N. sanctions against Libya.</h>
	</pair>
	<pair id="679" entailment="NO" task="SUM" length="short" >
		<t>The extension of the effective period of marketing exclusivity for drugs is designed to give pharmaceutical companies a fair return.</t>
		<h>Prospective drugs must have long market life after regulatory approval in order to be developed.</h>
	</pair>
	<pair id="680" entailment="NO" task="SUM" length="short" >
		<t>Cancer Research Campaign signed a deal with a US pharmaceuticals company to develop a pioneering cancer treatment.</t>
		<h>Other changes involve joint Research and Development programs with other companies.</h>
	</pair>
	<pair id="681" entailment="YES" task="SUM" length="short" >
		<t>Fishermen using the poison sodium cyanide have helped to destroy an estimated 70% of the reefs.</t>
		<h>Cyanide fishing is linked to the destruction of area reefs.</h>
	</pair>
	<pair id="682" entailment="NO" task="SUM" length="short" >
		<t>Companies are working to reduce the interval between drug discovery and marketing.</t>
		<h>Companies are working to shorten the new drug development period to an average of eight to nine years in the US.</h>
	</pair>
	<pair id="683" entailment="YES" task="SUM" length="short" >
		<t>The relocation has enabled the company to eliminate the use of cyanide and chrome in its plating work replacing it with a soaplike solution.</t>
		<h>Soap-like alternatives exist.</h>
	</pair>
	<pair id="684" entailment="NO" task="SUM" length="short" >
		<t>Japanese drug makers are now trying to build comprehensive independent operations in research and development, production and marketing.</t>
		<h>There are companies that have split the management of their Research and Development processes.</h>
	</pair>
	<pair id="685" entailment="YES" task="SUM" length="short" >
		<t>If toxic waste containg cyanide is not disposed of properly, it may drain into ponds, streams, sewers, and reservoirs.</t>
		<h>Leaks into environment are caused by bad disposal of toxic waste containing cyanide.</h>
	</pair>
	<pair id="686" entailment="NO" task="SUM" length="short" >
		<t>A total of 79 per cent of people questioned in a survey agreed that adults suffering incurable illness should receive 'medical help to a peaceful death'.</t>
		<h>In a poll of the American public, most people approved laws that allow life-support to be removed from a terminally ill patient.</h>
	</pair>
	<pair id="687" entailment="NO" task="SUM" length="short" >
		<t>Michaela Roeder, 31, was found guilty of six counts of manslaughter and mercy killing.</t>
		<h>A German nurse was convicted of manslaughter and mercy killing of patients by lethal injection.</h>
	</pair>
	<pair id="688" entailment="NO" task="SUM" length="short" >
		<t>A doctor from Michigan helped an Oregon woman with Alzheimer's disease commit suicide.</t>
		<h>Dr. Kevorkian assisted Janet Adkins to use his suicide device.</h>
	</pair>
	<pair id="689" entailment="YES" task="SUM" length="short" >
		<t>A plating company that dumped thousands of gallons of cyanide-laced waste water into the Los Angeles sewer system pleaded guilty.</t>
		<h>A plating company dumped cyanide-laced waste water into the Los Angeles sewer system.</h>
	</pair>
	<pair id="690" entailment="YES" task="SUM" length="short" >
		<t>Waste in the ponds produced by leaching gold from ore is a source of potential environmental dangers.</t>
		<h>Mine waste-water poses an environmental hazard.</h>
	</pair>
	<pair id="691" entailment="NO" task="SUM" length="short" >
		<t>Janet Elaine Adkins, 54, used a controversial machine to commit suicide in Michigan.</t>
		<h>An Alzheimer patient was in Michigan for an assisted suicide.</h>
	</pair>
	<pair id="692" entailment="NO" task="SUM" length="short" >
		<t>A brain-dead teenager was removed from life-support equipment after giving birth to a premature daughter.</t>
		<h>Pregnant women are allowed to die after they deliver their babies.</h>
	</pair>
	<pair id="693" entailment="YES" task="SUM" length="short" >
		<t>More than 6,400 migratory birds and other animals were killed in Nevada by drinking water in the cyanide-laced ponds produced by gold mining operations.</t>
		<h>Animals have died by the thousands from drinking at cyanide-laced holding ponds.</h>
	</pair>
	<pair id="694" entailment="NO" task="SUM" length="short" >
		<t>The Supreme Court said today states may bar the removal of life-sustaining treatment from comatose patients who have not made or cannot make their desires known.</t>
		<h>In most cases, the patient is comatose or mentally unable to communicate his/her feelings.</h>
	</pair>
	<pair id="695" entailment="NO" task="SUM" length="short" >
		<t>An Alzheimer's patient travelled 2,000 miles to commit suicide with the help of a doctor who built a device that gave her a lethal dose of chemicals.</t>
		<h>The woman in the Kevorkian case injected lethal chemicals into her body.</h>
	</pair>
	<pair id="696" entailment="NO" task="SUM" length="short" >
		<t>State police investigators testified at a preliminary hearing that Delbert told them the death of the 64-year-old Billy was a mercy killing.</t>
		<h>It was Delbert Ward who told authorities that he strangled his brother.</h>
	</pair>
	<pair id="697" entailment="YES" task="SUM" length="short" >
		<t>In one case five workers at a plating company were asphyxiated by hydrogen cyanide while trying to clean a sludge tank.</t>
		<h>Cyanide fumes killed five workers cleaning one tank.</h>
	</pair>
	<pair id="698" entailment="YES" task="SUM" length="short" >
		<t>Cyanide is also used by Muru-ami fishermen in the Philippines to drive fish from the coral reefs.</t>
		<h>Philippine fishermen use cyanide in fishing.</h>
	</pair>
	<pair id="699" entailment="NO" task="SUM" length="short" >
		<t>NUCOR, the leading US steel mini-mill group is to greatly expand production capacity at a plant in Crawfordsville, Indiana which has shaken up the industry by its use of a radical, new technology.</t>
		<h>The new thin-casting process shook up the steel industry.</h>
	</pair>
	<pair id="700" entailment="YES" task="SUM" length="short" >
		<t>At the very outskirts of commerce, Baka pygmies in southeastern Cameroon use a cyanide compound to stun bees while raiding their nests for honey.</t>
		<h>Cameroon honey gatherers use cyanide to stun bees.</h>
	</pair>
	<pair id="701" entailment="YES" task="SUM" length="short" >
		<t>THE presidents of Honduras and El Salvador were set yesterday to begin two days of talks in San Salvador, amid continuing tension in border areas.</t>
		<h>Honduras and El Salvador entered a dispute over their borders.</h>
	</pair>
	<pair id="702" entailment="NO" task="SUM" length="short" >
		<t>Two British destroyers struck Albanian-laid mines while exercising their rights passing through the Corfu Channel.</t>
		<h>The Corfu Channel incident was about a British destroyer sunk by Albania in the Corfu Channel.</h>
	</pair>
	<pair id="703" entailment="YES" task="SUM" length="long" >
		<t>The west has preferred to focus on endangered animals, rather than endangered humans. African elephants are hunted down and stripped of tusks and hidden by poachers. Their numbers in Africa slumped from 1.2m to 600,000 in a decade until CITES - the Convention on International Trade in Endangered Species - banned the trade in ivory.</t>
		<h>The African elephant population was decimated by poachers.</h>
	</pair>
	<pair id="704" entailment="YES" task="SUM" length="short" >
		<t>Libya's case against Britain and the US concerns the dispute over their demand for extradition of Libyans charged with blowing up a Pan Am jet over Lockerbie in 1988.</t>
		<h>One case involved the extradition of Libyan suspects in the Pan Am Lockerbie bombing.</h>
	</pair>
	<pair id="705" entailment="YES" task="SUM" length="short" >
		<t>For US pharmaceutical companies, the impending healthcare reforms promise an era of increased cost-containment and pricing controls.</t>
		<h>The US government wants to keep drug prices down.</h>
	</pair>
	<pair id="706" entailment="NO" task="SUM" length="short" >
		<t>Tourists pay millions of dollars a year to come and see Africa 's wildlife and smugglers pay millions more in strictly illegal purchases of ivory and rhino horn from poachers.</t>
		<h>African countries encourage keeping animals alive to attract tourists.</h>
	</pair>
	<pair id="707" entailment="NO" task="SUM" length="long" >
		<t>The owners of Phinda, the South African-based Conservation Corporation, could not have paid for a better advertisement for their philosophy of wildlife conservation: a people-based approach to conservation, which is slowly gaining ground in Africa as game reserves come under ever greater threat from hungry, poor and angry local populations.</t>
		<h>The South African-based Conservation Corporation threatens the local population.</h>
	</pair>
	<pair id="708" entailment="YES" task="SUM" length="short" >
		<t>Drug development is an enormously complex and expensive process.</t>
		<h>The Research and Development phase of creating a new drug is complicated.</h>
	</pair>
	<pair id="709" entailment="NO" task="SUM" length="short" >
		<t>Clinical trials involve 240 patients in 10 centres with each patient questioned three times.</t>
		<h>Clinical trials involve an average of 200 patients per trial.</h>
	</pair>
	<pair id="710" entailment="YES" task="SUM" length="short" >
		<t>Conservationists fear that one of Namibia's most precious resources, its abundant wildlife and especially its threatened black rhinoceros, faces a major menace from poaching.</t>
		<h>In Africa, rhinos are seriously endangered by poaching.</h>
	</pair>
	<pair id="711" entailment="NO" task="SUM" length="short" >
		<t>'Seeing that the decision to exploit oil in block 16 has been taken, we are now working to make the project as environmentally sustainable as possible,' says Danila Silva of EcoCiencia, an environmental research group.</t>
		<h>Sustainable forestry and development techniques are being employed.</h>
	</pair>
	<pair id="712" entailment="NO" task="SUM" length="short" >
		<t>Since 1987, however, Brazil has taken steps to dramatically reduce the destruction, including stepped-up enforcement and the elimination of tax incentives that led to large-scale land clearing.</t>
		<h>In the early 1990s Brazil began to take action to save the rainforest.</h>
	</pair>
	<pair id="713" entailment="YES" task="SUM" length="short" >
		<t>The chaotic development that is gobbling up the Amazon rain forest could finally be reined in with a new plan developed by officials of Amazon countries and leading scientists from around the world.</t>
		<h>The Amazon rainforest suffers from chaotic development.</h>
	</pair>
	<pair id="714" entailment="NO" task="SUM" length="short" >
		<t>Leakey believed Kenya's rich wildlife, which underpins a tourist industry worth Dollars 450m (Pounds 308m) a year, could be managed in a profitable and sustainable manner.</t>
		<h>African countries encourage keeping animals alive to attract tourists.</h>
	</pair>
	<pair id="715" entailment="NO" task="SUM" length="short" >
		<t>The law once required settlers to clear 80% of their land in two years to win ownership.</t>
		<h>Before the late 1980's some nations even gave land and tax credit to individuals and companies slashing, burning, and exploiting the forest.</h>
	</pair>
	<pair id="716" entailment="NO" task="SUM" length="short" >
		<t>David Marshall, responsible for customer training at ABB Robotics in Milton Keynes, fervently hopes that the food, drinks and confectionery industry will become the next big market for robots.</t>
		<h>Robots are used in the food industry, in general.</h>
	</pair>
	<pair id="717" entailment="NO" task="SUM" length="short" >
		<t>Mike Wilson, marketing manager at Fanuc Robotics in Coventry, says of the improvements in robot performance: 'Our new ARC Mate welding robot, for example, is 30 per cent cheaper in real terms than a similar model three years ago.</t>
		<h>Welding is a common use for robots in the auto industry.</h>
	</pair>
	<pair id="718" entailment="NO" task="SUM" length="short" >
		<t>Despite this, even the most enthusiastic surgeons say it is likely to be several years before they would consider leaving a robot to operate on its own.</t>
		<h>Robots are used to assist in a range of surgical procedures.</h>
	</pair>
	<pair id="719" entailment="NO" task="SUM" length="short" >
		<t>Strong competition in industries such as shipping has resulted in waves of investment in labour saving technology such as steel and aluminium cutting tools, processing machine and welding robots.</t>
		<h>The automotive industry has seen advances in robotic metal cutting.</h>
	</pair>
	<pair id="720" entailment="NO" task="SUM" length="short" >
		<t>Picture a Janis Joplin robot sitting on a park bench talking about the Summer of Love, singing "Me and Bobby McGee" and introducing a David Bowie robot.</t>
		<h>Robots serve as wax singers in the Rock Hall of Fame.</h>
	</pair>
	<pair id="721" entailment="YES" task="SUM" length="short" >
		<t>Contrary to what is happening in some other parts of the Amazon, where the forest is being slashed and burned at an alarming rate, those who want to save Acre's forest seem to be winning.</t>
		<h>Slash and burn cycle of clearing causes many problems in the rainforest.</h>
	</pair>
	<pair id="722" entailment="YES" task="SUM" length="short" >
		<t>As Fiat shows off its robot-controlled inventory stacks in glossy advertisements and IBM switches off the lights in its automated warehouse in Greenock, it is clear that this Cinderella operation has a new set of high-tech glad rags.</t>
		<h>Fiat, in particular, uses robots for inventory management.</h>
	</pair>
	<pair id="723" entailment="YES" task="SUM" length="short" >
		<t>The motor industry accounts for as much as 40 per cent of the 450,000 installed industrial robots worldwide but their use is changing and applications are expanding.</t>
		<h>The most common use for robots is the manufacture of automobiles.</h>
	</pair>
	<pair id="724" entailment="YES" task="SUM" length="short" >
		<t>Now GMFanuc Robotics has perfected a robotic solution that is three times faster than manual spraying, can reproduce a spray pattern to an accuracy of 0.03 inch, and can be programmed easily to handle a wide range of garments.</t>
		<h>Robots are used to spray dye on garments.</h>
	</pair>
	<pair id="725" entailment="YES" task="SUM" length="short" >
		<t>Bush withheld judgment Monday on rival calls to beef up or scale down U.S. troops in Iraq, and said angry protests in Indonesia against his Mideast policy were a healthy sign of democracy in the heavily Muslim nation.</t>
		<h>Bush said that protests in Indonesia against his Mideast policy were a sign of democracy in the heavily Muslim nation.</h>
	</pair>
	<pair id="726" entailment="YES" task="SUM" length="short" >
		<t>The International Atomic Energy Agency report detailing the discovery also faulted Tehran for not cooperating with the U.N. watchdog's attempts to investigate other suspicious aspects of Iran s nuclear program.</t>
		<h>Tehran did not cooperate with the U.N. watchdog's attempts to investigate suspicious aspects of Iran's nuclear program.</h>
	</pair>
	<pair id="727" entailment="YES" task="SUM" length="short" >
		<t>Iranian nuclear officials say 54,000 centrifuges would produce enough enriched uranium to fuel a 1,000-megawatt reactor, such as the one being built by Russia that is near completion at the southern city of Bushehr.</t>
		<h>54,000 centrifuges would produce enough enriched uranium to fuel a 1,000-megawatt reactor.</h>
	</pair>
	<pair id="728" entailment="YES" task="SUM" length="short" >
		<t>The Arak plant, along with the discovery of a secret Iranian enrichment program in 2003, Tehran's refusal to cease uranium enrichment and findings by IAEA inspectors have increased suspicions about Iran s program.</t>
		<h>Iran's program is under suspicion because of the findings by IAEA inspectors.</h>
	</pair>
	<pair id="729" entailment="NO" task="SUM" length="short" >
		<t>Mice given a substance found in red wine lived longer despite a fatty diet, a study shows.</t>
		<h>Mice fed with red wine lived longer despite a fatty diet.</h>
	</pair>
	<pair id="730" entailment="YES" task="SUM" length="short" >
		<t>The IAEA board in February referred Iran to the Security Council, suggesting it had breached the Nuclear Nonproliferation Treaty and might be trying to make nuclear weapons.</t>
		<h>Iran might be trying to make nuclear weapons according to the IAEA board.</h>
	</pair>
	<pair id="731" entailment="YES" task="SUM" length="short" >
		<t>Mr Lopez Obrador has alleged electoral fraud cost him the presidency, despite a recount confirming Felipe Calderon as Mexico's president-elect.</t>
		<h>Felipe Calderon won the presidential election of Mexico.</h>
	</pair>
	<pair id="732" entailment="NO" task="SUM" length="short" >
		<t>Mr Lopez Obrador, who lost July's presidential election by less than one percentage point, declared himself Mexico's "legitimate" president.</t>
		<h>Mr Lopez Obrador didn't loose the presidential election in July.</h>
	</pair>
	<pair id="733" entailment="YES" task="SUM" length="short" >
		<t>Mr Lopez Obrador was "sworn in" by Senator Rosario Ibarra, a human rights activist and member of his party, who placed a red, green and white presidential sash across his shoulders.</t>
		<h>Senator Rosario Ibarra is a human rights militant.</h>
	</pair>
	<pair id="734" entailment="NO" task="SUM" length="short" >
		<t>Mr Carstens left his job as IMF's deputy managing director last month to work with Mr Calderon, and will now lead efforts to push through market reforms and create more jobs.</t>
		<h>Mr Carstens lost his job as IMF's deputy managing director last month.</h>
	</pair>
	<pair id="735" entailment="YES" task="SUM" length="short" >
		<t>Trade between China and India is expected to touch $20 bn this year and Chinese investors are now rushing into India - lured by the country's growing wealth.</t>
		<h>There is a profitable trade between China and India.</h>
	</pair>
	<pair id="736" entailment="YES" task="SUM" length="short" >
		<t>Management at Huawei also feels that issues over security are hampering its progress - largely stemming from allegations, in 2001, that it was accused of working for Pakistan and the then Taleban government in Afghanistan.</t>
		<h>Management at Huawei was accused of working for Pakistan and the then Taleban government in Afghanistan.</h>
	</pair>
	<pair id="737" entailment="NO" task="SUM" length="short" >
		<t>But Huawei says that expansion has not been easy - obtaining visas for its Chinese engineers to work on long-term projects in India being a particular challenge.</t>
		<h>Chinese engineers working on long-term projects in India can easily obtain visas.</h>
	</pair>
	<pair id="738" entailment="YES" task="SUM" length="short" >
		<t>Thousands of troops are being deployed to secure the city of Bogor, where Bush is to hold talks with his Indonesian counterpart, Susilo Bambang Yudhoyono.</t>
		<h>Bush is scheduled to visit the city of Bogor.</h>
	</pair>
	<pair id="739" entailment="NO" task="SUM" length="short" >
		<t>In an interview this week, the president said that Vice President Dick Cheney and Defense Secretary Donald Rumsfeld will be a valued part of his administration until his presidency comes to an end.</t>
		<h>Dick Cheney is Vice President of the Defense Secretary Donald Rumsfeld.</h>
	</pair>
	<pair id="740" entailment="YES" task="SUM" length="short" >
		<t>Al-Qaida-linked militants have carried out a series of suicide bombings targeting Western interests in Indonesia since 2002.</t>
		<h>Since 2002 Al-Qaida militants have tried to hit Western interests in Indonesia.</h>
	</pair>
	<pair id="741" entailment="YES" task="SUM" length="short" >
		<t>BEIRUT, Nov. 21 (Xinhua) -- Lebanese Industry Minister and Christian leader Pierre Gemayel was shot dead on a street in the suburb of Beirut on Tuesday, al-Jazeera TV channel quoted the Lebanese Interior Ministry as saying.</t>
		<h>Pierre Gemayel was murdered on a street in the suburb of Beirut.</h>
	</pair>
	<pair id="742" entailment="YES" task="SUM" length="short" >
		<t>Gemayel's assassination is almost certain to deepen the political crisis in Lebanon, which started after the resignation of six pro-Syrian ministers, two from Hezbollah, hours after all-party round table talks collapsed.</t>
		<h>After the resignation of six pro-Syrian ministers a deep political crises started in Lebanon.</h>
	</pair>
	<pair id="743" entailment="YES" task="SUM" length="short" >
		<t>The crisis took a sharp turn for the worse after the cabinet, without the Syrian-backed ministers, approved the UN draft document for creation of an international tribunal in the case of ex-Premier Rafik Hariri's killing.</t>
		<h>The crisis worsened after the UN draft document for the creation of an international tribunal was approved.</h>
	</pair>
	<pair id="744" entailment="YES" task="SUM" length="short" >
		<t>Former Prime Minister Rafik Hariri, also a prominent anti-Syria political figure, was killed in a suicide bombing in February last year, which led to rising anti-Syrian waves and the withdrawal of Syrian troops from Lebanon.</t>
		<h>Syrian troops have been withdrawn from Lebanon after the murder of Rafik Hariri.</h>
	</pair>
	<pair id="745" entailment="YES" task="SUM" length="short" >
		<t>San Francisco (Reuters) -- Dell Inc. plans to announce preliminary quarterly results after the market closes Tuesday, after last week delaying their release due to accounting complexities related to a regulatory probe.</t>
		<h>Tuesday, preliminary quarterly results will be announced.</h>
	</pair>
	<pair id="746" entailment="YES" task="SUM" length="short" >
		<t>The Democrats' success in the 2006 elections means changes at the top in the House and Senate.</t>
		<h>Democrats won the 2006 elections.</h>
	</pair>
	<pair id="747" entailment="NO" task="SUM" length="short" >
		<t>San Francisco (Reuters) -- Wal-Mart Stores Inc. said Tuesday that a Massachusetts judge had granted its motion to decertify a class action lawsuit accusing the world's largest retailer of denying employees breaks.</t>
		<h>Employee breaks had been denied by a motion granted by a Massachusetts judge.</h>
	</pair>
	<pair id="748" entailment="YES" task="SUM" length="short" >
		<t>Aboard Air Force One, Nov. 22, 2006 President Bush and Iraqi Prime Minister Nouri al-Maliki will meet next week in Jordan to discuss the deteriorating security situation in Iraq.</t>
		<h>Jordan will host the meeting between President Bush and Iraqi Prime Minister Nouri al-Maliki.</h>
	</pair>
	<pair id="749" entailment="YES" task="SUM" length="short" >
		<t>Fourteen guests and five crew remained ill and in isolation when the ship arrived at Port Everglades, Fla., according to a statement from Carnival Cruise Lines, a brand of Carnival Corp.</t>
		<h>The Carnival Cruise Lines is a brand of Carnival Corp.</h>
	</pair>
	<pair id="750" entailment="YES" task="SUM" length="short" >
		<t>Preliminary tests identified the source of the outbreak as the highly contagious norovirus, which had struck several guests just before they boarded the cruise Nov. 3 in Rome, Carnival officials said.</t>
		<h>Norovirus is the source of the outbreak on the ship.</h>
	</pair>
	<pair id="751" entailment="NO" task="SUM" length="short" >
		<t>A Pentagon committee and the congressionally chartered Iraq Study Group have been preparing reports for Bush, and Iran has asked the presidents of Iraq and Syria to meet in Tehran.</t>
		<h>Bush will meet the presidents of Iraq and Syria in Tehran.</h>
	</pair>
	<pair id="752" entailment="NO" task="SUM" length="short" >
		<t>Hadley said Jordan was chosen as the site of the meeting between Bush and al-Maliki because of its support for the unity government in Iraq and the fact that Bush would be in the region.</t>
		<h>Bush will meet al-Maliki in Hadley.</h>
	</pair>
	<pair id="753" entailment="YES" task="SUM" length="short" >
		<t>"They brought us 7-Up, bottled water, ice and a diet of rice, though you didn't feel like eating," said Jim Lankes, 48, of Phoenix.</t>
		<h>Jim Lankes was given bottles of waters, ice and rice.</h>
	</pair>
	<pair id="754" entailment="YES" task="SUM" length="short" >
		<t>A team from the U.S. Centers for Disease Control boarded the ship when it docked in St. Maarten to oversee the cleaning operation and try to determine what caused the outbreak, Carnival said.</t>
		<h>The causes of the outbreak were searched for by a team from the U.S. CDC.</h>
	</pair>
	<pair id="755" entailment="YES" task="SUM" length="short" >
		<t>The pills were sold under store brands by Wal-Mart, CVS, Safeway and more than 120 other major retailers, the Food and Drug Administration said.</t>
		<h>The pills were commercialized by major retailers.</h>
	</pair>
	<pair id="756" entailment="YES" task="SUM" length="short" >
		<t>The contaminated pills included metal fragments ranging in size from "microdots" to portions of wire one-third of an inch long, the FDA said.</t>
		<h>The contaminated pills contained metal fragments.</h>
	</pair>
	<pair id="757" entailment="YES" task="SUM" length="short" >
		<t>Consumers who take any of the contaminated pills could suffer minor stomach discomfort or possible cuts to the mouth and throat, the FDA said, adding that the risk of serious injury was remote.</t>
		<h>Contaminated pills could cause minor stomach discomfort or possible cuts to the mouth and throat.</h>
	</pair>
	<pair id="758" entailment="YES" task="SUM" length="short" >
		<t>The drug, along with aspirin and ibuprofen, is one of the most widely used pain relievers available without a doctor's note.</t>
		<h>Aspirin is one of the most widely used pain relievers available without a doctor's note.</h>
	</pair>
	<pair id="759" entailment="YES" task="SUM" length="short" >
		<t>CVS will stop selling its own brand of 500-milligram acetaminophen caplets and pull bottles from store shelves nation wide, spokesman Mike DeAngelis said.</t>
		<h>CVS will not sell its own brand of 500-milligram acetaminophen caplets any longer.</h>
	</pair>
	<pair id="760" entailment="NO" task="SUM" length="short" >
		<t>A company investigation turned up metal in roughly 200 pills of the 70 million it passed through a metal detector, according to the FDA.</t>
		<h>The FDA turned up metal in roughly 200 pills of the 70 million it passed through a metal detector.</h>
	</pair>
	<pair id="761" entailment="YES" task="SUM" length="short" >
		<t>The voluntary recall is considered a Class II recall since it covers products that might cause a temporary health problem or pose only a slight threat of a serious nature, the FDA said.</t>
		<h>A Class II recall covers products that might cause a temporary health problem.</h>
	</pair>
	<pair id="762" entailment="NO" task="SUM" length="short" >
		<t>Acetaminophen is best known as the drug in products sold under the Tylenol brand, but is widely available in typically less expensive generic versions.</t>
		<h>Acetaminophen is produced by Tylenol.</h>
	</pair>
	<pair id="763" entailment="YES" task="SUM" length="short" >
		<t>PST Chittagong, Bangladesh-- Muhammad Yunus, Bangladesh's "Banker to the Poor" who provides loans to help millions of people fight poverty by starting businesses, has won the Nobel Peace Prize.</t>
		<h>Muhammad Yunus won the Nobel Prize for Peace.</h>
	</pair>
	<pair id="764" entailment="NO" task="SUM" length="short" >
		<t>Kevin Vincent, 44, of Arlington, Va., said his wife buys store brand acetaminophen and he wanted to find out more about the problem.</t>
		<h>Kevin Vincent buys store brand acetaminophen.</h>
	</pair>
	<pair id="765" entailment="YES" task="SUM" length="short" >
		<t>The Nobel shines a spotlight on a form of "social capitalism" that has gained currency in recent years, propelled by high-profile supporters like former President Bill Clinton, rock star Bono and Microsoft founder Bill Gates.</t>
		<h>President Bill Clinton is a supporter of "social capitalism".</h>
	</pair>
	<pair id="766" entailment="NO" task="SUM" length="short" >
		<t>Molly Walsh, 21, a George Washington University student shopping at a CVS pharmacy in Washington, D.C., said she didn't plan to toss any of the store-brand drugs at home that she'd bought to save money. Nor did she plan to stop buying the generic products.</t>
		<h>Molly Walsh plans to stop buying the generic products.</h>
	</pair>
	<pair id="767" entailment="YES" task="SUM" length="short" >
		<t>"I've always said he's the closest I will ever come to meeting Gandhi, he's simply unmoved by any obstacle or any argument," said Bill Clapp, an heir to the Weyerhaeuser fortune and founder of Global Partnerships, a Seattle microfinance group that has partnered with Grameen in Central America.</t>
		<h>Bill Clapp is the founder of the Global Partnerships.</h>
	</pair>
	<pair id="768" entailment="NO" task="SUM" length="short" >
		<t>The FDA would not say in which states the pills had been sold, but instead recommended that customers determine whether products they bought are being recalled by checking the store list on the FDA Web site, and the batch list. The batch numbers appear on the container's label.</t>
		<h>The FDA provided a list of states in which the pills have been sold.</h>
	</pair>
	<pair id="769" entailment="YES" task="SUM" length="short" >
		<t>He tried to persuade a local banker to loan more money to the villagers, but the banker refused, insisting they didn't qualify for credit. So, Yunus started his own bank to help the poorest of the poor lift themselves up.</t>
		<h>Yunus started his own bank to loan money to the villagers.</h>
	</pair>
	<pair id="770" entailment="YES" task="SUM" length="short" >
		<t>Most of Grameen Bank's borrowers use the small loans to start businesses by, for instance, buying a cow to produce milk, or a rickshaw, or materials to make cloth or pottery.</t>
		<h>Grameen Bank's loans are used to buy a cow.</h>
	</pair>
	<pair id="771" entailment="YES" task="SUM" length="short" >
		<t>In 2003, Yunus brought the microcredit revolution to the streets of Bangladesh to support more than 50,000 beggars, whom the Grameen Bank respectfully calls Struggling Members.</t>
		<h>Yunus supported more than 50,000 Struggling Members.</h>
	</pair>
	<pair id="772" entailment="NO" task="SUM" length="short" >
		<t>The Nobel committee said in a statement that "lasting peace cannot be achieved unless large population groups find ways in which to break out of poverty."</t>
		<h>The Nobel committee plans to help people break out of poverty.</h>
	</pair>
	<pair id="773" entailment="YES" task="SUM" length="short" >
		<t>While the House has been extremely active in passing bills addressing the key priorities of entrepreneurs, most of the legislation has hit a brick wall over in the Senate.</t>
		<h>The House quickly passes bills addressing the priorities of entrepreneurs.</h>
	</pair>
	<pair id="774" entailment="NO" task="SUM" length="long" >
		<t>In August, Gates' foundation gave Yunus' Grameen Foundation 1.5 million for a program to extend its microfinance programs to 5 million more of the world's poorest families. Three years ago, tech entrepreneur Craig McCaw provided 2 million to start up the Grameen Technology Center, which is using microcredit to finance cheap mobile service for people in Uganda and Rwanda.</t>
		<h>Gates' foundation extends its microfinance programs to 5 million more of the world's poorest families.</h>
	</pair>
	<pair id="775" entailment="YES" task="SUM" length="short" >
		<t>As a late September report by the Democrats points out, Republicans have done a poor job at getting their own small business bills through Congress even though they control both Houses and the White House.</t>
		<h>Republicans control both Houses and the White House.</h>
	</pair>
	<pair id="776" entailment="NO" task="SUM" length="long" >
		<t>Yunus, who was nominated for the peace prize at least twice before, is the first person from Bangladesh, a country of 147 million, to win a Nobel Prize. His Nobel Prize is a rare bright light in a country struggling to defeat Islamic terrorists, and which is chronically inundated by floods and battered by storms that blow in from the Bay of Bengal. The country, formerly known as East Pakistan, is bordered by the Bay of Bengal, India and Burma.</t>
		<h>Yunus is the first person to win a Nobel Prize.</h>
	</pair>
	<pair id="777" entailment="YES" task="SUM" length="short" >
		<t>The Hercules transporter plane which flew straight here from the first round of the trip in Pakistan, touched down and it was just a brisk 100m stroll to the handshakes.</t>
		<h>The Hercules transporter plane made a flight to Pakistan.</h>
	</pair>
	<pair id="778" entailment="YES" task="SUM" length="short" >
		<t>The trip was about doing what he hasn't done for what many troops feel has been too long - visiting the thousands of servicemen and women fighting a war in southern Afghanistan.</t>
		<h>Servicemen and women are fighting a war in southern Afghanistan.</h>
	</pair>
	<pair id="779" entailment="NO" task="SUM" length="short" >
		<t>Begum, who had to borrow to buy bamboo to make stools, received 25 cents a day from moneylenders. After giving them stools to pay off her debt, she was left with 2 cents a day, barely enough to feed herself.</t>
		<h>Begum was not able to feed herself.</h>
	</pair>
	<pair id="780" entailment="YES" task="SUM" length="short" >
		<t>New Zealand's Qualifications Authority said Friday that it still strongly discourages students from using anything other than full English, but that credit will be given if the answer "clearly shows the required understanding," even if it contains text-speak.</t>
		<h>Full English is recommended by New Zealand's Qualifications Authority.</h>
	</pair>
	<pair id="781" entailment="YES" task="SUM" length="short" >
		<t>Critics said the National Certificate of Educational Achievement or NCEA, the main qualification for high school students, would be degraded by the authority allowing text speak use in exams.</t>
		<h>NCEA is the main qualification for high school students.</h>
	</pair>
	<pair id="782" entailment="YES" task="SUM" length="short" >
		<t>A U.S. soldier accused of participating in the rape of an Iraqi girl and then killing her and her family was sentenced to 90 years in jail on Thursday, media reports said.</t>
		<h>A U.S. soldier was sentenced to 90 years in jail.</h>
	</pair>
	<pair id="783" entailment="YES" task="SUM" length="short" >
		<t>The soldier, James Barker, one of four American soldiers accused of raping the Iraqi girl and killing her family in the March 2006 incident, pleaded guilty on Wednesday to rape and murder in Fort Campbell, Kentucky.</t>
		<h>James Barker is accused of raping an Iraqi girl and killing her family.</h>
	</pair>
	<pair id="784" entailment="YES" task="SUM" length="short" >
		<t>Three nurses in one of Vienna's oldest hospitals have been arrested on suspicion of killing 35 patients.</t>
		<h>Three Vienna nurses are under suspicion for killing patients.</h>
	</pair>
	<pair id="785" entailment="NO" task="SUM" length="short" >
		<t>The BBC's Americas editor Will Grant says many Mexicans are tired of conflict and long for a return to normality.</t>
		<h>Will Grant is researching a conflict with Mexicans.</h>
	</pair>
	<pair id="786" entailment="NO" task="SUM" length="short" >
		<t>Although he has enough of a support base to be able to create a mass civil disobedience movement, some analysts think that his campaign will be, at best, a thorn in Mr Calderon's side.</t>
		<h>Mr Calderon is able to create a mass civil disobedience movement.</h>
	</pair>
	<pair id="787" entailment="NO" task="SUM" length="short" >
		<t>Of course, most of the tax cuts expire in 2010; only three years from when Rangel would take over as chair if Democrats win.</t>
		<h>Democrats won the elections three years ago.</h>
	</pair>
	<pair id="788" entailment="NO" task="SUM" length="short" >
		<t>Democrat members of the Ways and Means Committee, where tax bills are written and advanced, do not have strong small business voting records.</t>
		<h>Democrat members had strong small business voting records.</h>
	</pair>
	<pair id="789" entailment="NO" task="SUM" length="short" >
		<t>Maximo Rene Mendez in an apparent smuggling scheme died after doctors disconnected life-support equipment.</t>
		<h>A cocaine-imbibing Miami man had life support removed.</h>
	</pair>
	<pair id="790" entailment="NO" task="SUM" length="short" >
		<t>Forty-five percent of the bills examined were bipartisan, and 85 percent of the reviewed bills had Republican lead sponsors. 8221; Small business owners are disappointed by the Republican track record, particularly the lack of productivity in the Senate.</t>
		<h>The Senate is the least productive.</h>
	</pair>
	<pair id="791" entailment="NO" task="SUM" length="short" >
		<t>Attack helicopters, Chinooks, armoured vehicles, cranes and a fire engine encircled the group.</t>
		<h>There was a Chinook attack.</h>
	</pair>
	<pair id="792" entailment="YES" task="SUM" length="short" >
		<t>The Supreme Court said today states may bar the removal of life-sustaining treatment from comatose patients who have not made or cannot make their desires known.</t>
		<h>There is a Supreme Court decision about the removal of life-support.</h>
	</pair>
	<pair id="793" entailment="NO" task="SUM" length="short" >
		<t>"The word in the galley food queues is that we could do with more men, and the kit does keep wearing out, but that's due to the conditions here," said Corporal Martin Page.</t>
		<h>Martin Page was sent on a mission to Afghanistan.</h>
	</pair>
	<pair id="794" entailment="YES" task="SUM" length="short" >
		<t>The fatal shooting of Steven Charles Jenkins, a terminally ill AIDS patient, by his friend Philip Lee Saylor at Cedars-Sinai Medical Center has again focused attention on the problems of death and dying in our society.</t>
		<h>Steven Jenkins was shot by a friend.</h>
	</pair>
	<pair id="795" entailment="YES" task="SUM" length="short" >
		<t>The steel division of Broken Hill Proprietary, the Australian resources group, and North Star steel, part of the privately-owned Cargill group in the US, are joining forces to build and operate a new steel mini-mill in the US Midwest.</t>
		<h>Australia's Broken Hill Proprietary and the US's North Star Steel will build and operate one in the US Midwest.</h>
	</pair>
	<pair id="796" entailment="NO" task="SUM" length="short" >
		<t>Confident that those grading papers would understand answers written in text-speak, Haque stressed that in some exams, including English, text abbreviations would be penalized.</t>
		<h>Haque wants to include English in some exams.</h>
	</pair>
	<pair id="797" entailment="YES" task="SUM" length="short" >
		<t>Iscor, the South African iron and steel manufacturer, has announced plans to develop a steel mini-mill at Saldanha Bay on the country's west coast in partnership with the state-run industrial development Corporation.</t>
		<h>The South African steel manufacturer Iscor plans to develop a mini-mill.</h>
	</pair>
	<pair id="798" entailment="NO" task="SUM" length="short" >
		<t>Critics said the National Certificate of Educational Achievement or NCEA, the main qualification for high school students, would be degraded by the authority allowing text-speak use in exams.</t>
		<h>The NCEA has been degraded by the authority.</h>
	</pair>
	<pair id="799" entailment="NO" task="SUM" length="short" >
		<t>Two other marines, Tyler Jackson and John Jodka III, have already pleaded guilty to aggravated assault and conspiracy to obstruct justice and were sentenced to 21 months and 18 months, respectively.</t>
		<h>Tyler Jackson has been sentenced to 18 months.</h>
	</pair>
	<pair id="800" entailment="YES" task="SUM" length="short" >
		<t>US Steel could even have a technical advantage over Nucor since one new method of steel making it is considering, thin strip casting, may produce higher quality steel than the Nucor thin slab technique.</t>
		<h>US Steel may invest in strip casting.</h>
	</pair>
</entailment-corpus>
