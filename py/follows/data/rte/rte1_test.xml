<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE entailment-corpus SYSTEM "rte.dtd">
<entailment-corpus challenge="1">
<pair id="754" value="TRUE" task="CD">
	<t>Mexico City has a very bad pollution problem because the mountains around the city act as walls and block in dust and smog.</t>
	<h>Poor air circulation out of the mountain-walled Mexico City aggravates pollution.</h>
</pair>
<pair id="822" value="TRUE" task="CD">
	<t>Satomi Mitarai died of blood loss.</t>
	<h>Satomi Mitarai bled to death.</h>
</pair>
<pair id="692" value="TRUE" task="CD">
	<t>The national insurrection of 1794, led by Tadeusz Kosciuszko against the Russo-Prussian second partition, was brutally crushed; the ensuing third partition of Poland among Russia, Prussia, and Austria left Warsaw a provincial town of South Prussia.</t>
	<h>Warsaw became a town in Prussia.</h>
</pair>
<pair id="731" value="FALSE" task="CD">
	<t>The city Tenochtitlan grew rapidly and was the center of the Aztec&apos;s great empire.</t>
	<h>Tenochtitlan quickly spread over the island, marshes, and swamps.</h>
</pair>
<pair id="1865" value="FALSE" task="CD">
	<t>Militant groups in Iraq have waged a kidnapping campaign aimed at driving out U.S. supporting companies and troops.</t>
	<h>About 70 foreigners have been abducted by militants fighting the U.S.-led occupation and reconstruction efforts in Iraq.</h>
</pair>
<pair id="864" value="TRUE" task="CD">
	<t>Massoud Emami, governor of Iran&apos;s northwestern province of Qazvin, and at least 8 others on abroad a helicopter were killed in a crash.</t>
	<h>Governor of Iran&apos;s Qazvin province, Massoud Emami, and eight others were killed</h>
</pair>
<pair id="704" value="TRUE" task="CD">
	<t>In 1541 the Turks took the Buda and held it until 1686; the city changed very little during this time.</t>
	<h>The Turks held Buda between 1541 and 1686.</h>
</pair>
<pair id="1376" value="FALSE" task="CD">
	<t>Hyperhidrosis is more common than you think. This condition affects 1 out of 25 people.</t>
	<h>Asians have an even higher rate of incidence---1 of every 5 suffers from hyperhidrosis.</h>
</pair>
<pair id="755" value="FALSE" task="CD">
	<t>The Alameda Central ( Central Mall ) roughly marks the western edge of the old colonial city.</t>
	<h>The Alameda Central is west of the Zocalo.</h>
</pair>
<pair id="1808" value="TRUE" task="CD">
	<t>Vanunu converted to Christianity while in prison, and has been living in an anglican cathedral in Jerusalem since his release on April 21.</t>
	<h>A convert to Christianity, Vanunu has sequestered himself at a Jerusalem church since he was freed on April 21.</h>
</pair>
<pair id="837" value="TRUE" task="CD">
	<t>The Clark County medical examiner&apos;s office said the man who was killed was 33 years old.</t>
	<h>The Clark County medical examiner&apos;s office put the dead man&apos;s age at 33.</h>
</pair>
<pair id="2144" value="FALSE" task="CD">
	<t>President Nicanor Duarte Frutos asked the private sector to help the state&apos;s overwhelmed public health system.</t>
	<h>President Nicanor Duarte called the tragedy &quot;a moment of great anguish&quot; for his country as he visited the scene.</h>
</pair>
<pair id="845" value="TRUE" task="CD">
	<t>Israeli Prime Minister Ariel Sharon threatened to dismiss Cabinet ministers who don&apos;t support his plan to withdraw from the Gaza Strip.</t>
	<h>Israeli Prime Minister Ariel Sharon threatened to fire cabinet opponents of his Gaza withdrawal plan.</h>
</pair>
<pair id="747" value="TRUE" task="CD">
	<t>The city was traditionally inhabited by mestizos ( people of mixed European and Indian descent ) and criollos ( Mexicans of European descent ), but steady immigration from the countryside has given it a more Indian character.</t>
	<h>People known as mestizos are of mixed European and Indian descent.</h>
</pair>
<pair id="1401" value="FALSE" task="CD">
	<t>Excluding restructuring costs and the associated tax impact, net income for the recent quarter would have been $4 million, Seagate said.</t>
	<h>Excluding these items, Seagate would have posted earnings of $462 million, or 93 cents a share.</h>
</pair>
<pair id="1383" value="TRUE" task="CD">
	<t>The crew of Apollo 11, Neil Armstrong, Buzz Aldrin and Michael Collins, and other early astronauts were named &quot;Ambassadors of Exploration&quot; in a ceremony at the Smithsonian National Air and Space Museum.</t>
	<h>Aldrin was one of the astronauts honored by NASA at the Smithsonian National Air and Space Museum.</h>
</pair>
<pair id="863" value="FALSE" task="CD">
	<t>The governor of Qazvin province Massoud Emami, his deputy, the province&apos;s head of police and three crew died when a helicopter taking them to inspect the earthquake zone crashed on Saturday.</t>
	<h>Massoud Emami, governor of Iran&apos;s northwestern province of Qazvin, and at least 9 others on abroad a helicopter were killed in a crash Saturday afternoon.</h>
</pair>
<pair id="858" value="TRUE" task="CD">
	<t>Each hour spent in a car was associated with a 6 percent increase in the likelihood of obesity and each half-mile walked per day reduced those odds by nearly 5 percent, the researchers found.</t>
	<h>The more driving you do means you&apos;re going to weigh more -- the more walking means you&apos;re going to weigh less.</h>
</pair>
<pair id="1363" value="FALSE" task="CD">
	<t>A Filipino truck driver held hostage in Iraq for two weeks has been freed, a day after Manila withdrew its troops in response to demands from kidnappers who had threatened to behead him.</t>
	<h>Egyptian driver Mohammed al-Gharabawi was freed after the Saudi firm he worked for met kidnappers&apos; demands by promising to stop doing work in Iraq.</h>
</pair>
<pair id="861" value="FALSE" task="CD">
	<t>Customers are starting to feel more comfortable with open source software, and they are even more comfortable if a big company like H-P stands behind it, said Bob Bickel, vice president for corporate strategy and development at JBoss.</t>
	<h>Bob Bickel, vice president of strategy and corporate development at JBoss, said commercial use remains somewhat constrained because a CIO doesn&apos;t know whom they can turn to for support.</h>
</pair>
<pair id="2149" value="FALSE" task="CD">
	<t>Some neighbors said they were forced to break windows to enter the supermarket because the doors wouldn&apos;t open.</t>
	<h>Many survivors said they were unable to open locked doors as they tried to flee the complex.</h>
</pair>
<pair id="836" value="TRUE" task="CD">
	<t>A Union Pacific freight train hit five people.</t>
	<h>A Union Pacific freight train struck five people.</h>
</pair>
<pair id="1417" value="FALSE" task="CD">
	<t>The plaintiffs are also concerned by suggestions the bones may have deteriorated in the eight years since they was pulled from the sediment.</t>
	<h>The number of pieces of skeleton have grown since they&apos;ve been lying in the cabinet.</h>
</pair>
<pair id="843" value="TRUE" task="CD">
	<t>Ghazi Yawar, a Sunni Muslim who lived for years in Saudi Arabia, has been picked as president of Iraq after the favored U.S. choice, Adnan Pachachi, declined to take the job.</t>
	<h>Yawer is a Sunni Muslim.</h>
</pair>
<pair id="821" value="TRUE" task="CD">
	<t>Last July, a 12-year-old boy in Nagasaki - a city just north of Sasebo - was accused of kidnapping, molesting and killing a 4-year-old by shoving him off the roof of a car garage.</t>
	<h>Last year a 12-year-old boy in Nagasaki was accused of murdering a four-year-old boy by pushing him off a roof.</h>
</pair>
<pair id="756" value="FALSE" task="CD">
	<t>Mexico City has a very bad pollution problem because the mountains around the city act as walls and block in dust and smog.</t>
	<h>Air pollution -- made up mostly of ozone, suspended particles, and sulfur dioxide -- has affected the climate by partially blocking the Sun&apos;s rays.</h>
</pair>
<pair id="1859" value="FALSE" task="CD">
	<t>A plane carrying 200 French Jewish immigrants has landed in Israel, at a time of strained diplomatic relations between Israel and France.</t>
	<h>Nearly 2,000 Jews emigrate from France to Israel every year.</h>
</pair>
<pair id="1370" value="FALSE" task="CD">
	<t>Palestinian Prime Minister Ahmed Qureia has withdrawn his resignation, and agreed to stay on in his post at the urging of Palestinian President Yasser Arafat.</t>
	<h>Palestinian Prime Minister Ahmed Quriea will stay in his post but did not formally withdraw his resignation.</h>
</pair>
<pair id="2113" value="FALSE" task="CD">
	<t>Five people were killed in another suicide bomb blast at a police station in the northern city of Mosul.</t>
	<h>Five people were killed and 20 others wounded in a car bomb explosion outside an Iraqi police station south of Baghdad.</h>
</pair>
<pair id="1368" value="TRUE" task="CD">
	<t>Japan has long sought to overturn a 1986 ban on all commercial whaling, and its proposal to allow the hunting of minke whales in the Antarctic came at the IWC&apos;s annual meeting in Italy, which, as in past years, has been dominated by the issue.</t>
	<h>Commercial whale hunting has been banned by the IWC.</h>
</pair>
<pair id="742" value="FALSE" task="CD">
	<t>The Palace of Fine Arts is the home of the famous Mexican Ballet Folklorico, which is known for its colorful costumes as well as its dancing.</t>
	<h>The downtown Palace of Fine Arts is the traditional concert and opera hall.</h>
</pair>
<pair id="1867" value="FALSE" task="CD">
	<t>Landslides, collapsing houses, drowning, disease and snake bites have brought the death toll across South Asia to 1,338.</t>
	<h>Deaths from monsoon rains across South Asia hit 1,300.</h>
</pair>
<pair id="893" value="TRUE" task="CD">
	<t>The first settlements on the site of Jakarta were established at the mouth of the Ciliwung, perhaps as early as the 5th century AD.</t>
	<h>The first settlements on the site of Jakarta were established as early as the 5th century AD.</h>
</pair>
<pair id="828" value="FALSE" task="CD">
	<t>Jennifer Hawkins is the 21-year-old beauty queen from Australia.</t>
	<h>Jennifer Hawkins is Australia&apos;s 20-year-old  beauty queen.</h>
</pair>
<pair id="841" value="TRUE" task="CD">
	<t>Shrek 2 retained the top spot with $92.2 million over the long Memorial Day weekend, fending off the global-catastrophe tale &quot;The Day After Tomorrow,&quot; which debuted with $86 million, according to studio estimates Monday.</t>
	<h>Shrek 2 retained the top spot with $92.2-million over the long weekend, fending off the global-catastrophe tale The Day After Tomorrow, which debuted with $86-million, according to studio estimates.</h>
</pair>
<pair id="885" value="TRUE" task="CD">
	<t>I&apos;m doing everything to be prepared for the Olympics so I can achieve something for my country, she said, speaking at the country&apos;s only studio for female judo players.</t>
	<h>I&apos;m doing everything to be prepared for the Olympics so I can achieve something for my country, she said, speaking at the country&apos;s only studio for female judokas.</h>
</pair>
<pair id="716" value="TRUE" task="CD">
	<t>The city has marked topographical contrasts: Buda is built on the higher river terraces and hills of the western side, while the considerably larger Pest spreads out on a flat and featureless sand plain on the river&apos;s opposite bank.</t>
	<h>Pest is on the opposite, east bank.</h>
</pair>
<pair id="1407" value="FALSE" task="CD">
	<t>It&apos;s troubling that it took an eight-year, multimillion-dollar legal fight with a government that was bent on siding with religion over the right to study a 9,300-year-old skeleton.</t>
	<h>An 8-year fight ends over a 9,200-year-old man.</h>
</pair>
<pair id="1380" value="FALSE" task="CD">
	<t>On the 35th anniversary of the first lunar landing, NASA struggled with money problems as it aimed to return to human space flight after the Columbia disaster and ultimately put people back on the moon.</t>
	<h>NASA paid tribute to America&apos;s first generation of astronauts to mark the 35th anniversary of the first moon walk.</h>
</pair>
<pair id="2162" value="FALSE" task="CD">
	<t>Staten Island ferry captain Michael Gansas has refused to talk with investigators.</t>
	<h>City officials fired the captain of the crashed Staten Island ferry.</h>
</pair>
<pair id="1393" value="TRUE" task="CD">
	<t>The directive, issued by Vietnam&apos;s Minister of Post and Telecommunications Do Trung Ta on Monday, is the latest in a string of measures unveiled in recent months to prevent &quot;bad and poisonous information&quot; being circulated online.</t>
	<h>The regulations are the latest ones in a string of recent measures aimed at cracking down on &quot;bad information&quot; circulated over the Internet.</h>
</pair>
<pair id="882" value="FALSE" task="CD">
	<t>The Taliban&apos;s rule from 1996 to 2001 was a dark period for Afghan athletes, especially girls and women.</t>
	<h>Rezzay came home after the Taliban were toppled by Afghan opposition forces in 2001</h>
</pair>
<pair id="887" value="FALSE" task="CD">
	<t>Mr Sadr is wanted by the U.S. in connection with the assassination of a rival cleric in April 2003.</t>
	<h>U.S. troops seized a relative and senior lieutenant to Sadr, who was also wanted for murder.</h>
</pair>
<pair id="736" value="TRUE" task="CD">
	<t>The city&apos;s main industries are construction and the production of chemicals, plastics, cement, and yarns and textiles.</t>
	<h>The city&apos;s products include chemicals, plastics, cement, yarns, and textiles.</h>
</pair>
<pair id="2151" value="FALSE" task="CD">
	<t>Some bodies were found still seated in their cars, blackened from the intense heat.</t>
	<h>Badly burned bodies could be seen as they were taken away after the fire.</h>
</pair>
<pair id="2157" value="FALSE" task="CD">
	<t>Combined with oil prices still hovering near $44 a barrel.</t>
	<h>The company&apos;s shares were down 44 cents.</h>
</pair>
<pair id="1411" value="FALSE" task="CD">
	<t>The accidental discovery of its skull by two young men walking along the Columbia River caused a sensation, not only because of its age but also because some features did not resemble those of modern American Indians, as would have been expected then.</t>
	<h>The skeleton, among the oldest in America, bears little physical resemblance to any present-day Americans.</h>
</pair>
<pair id="1862" value="FALSE" task="CD">
	<t>A suicide attacker killed 51 people when he exploded a bomb-laden vehicle outside a central Baqouba police station Wednesday.</t>
	<h>70 people were killed Wednesday when a suicide bomber detonated an explosive-packed sedan on a busy Baqouba street.</h>
</pair>
<pair id="2163" value="FALSE" task="CD">
	<t>Google apparently doesn&apos;t handle bureaucratic paperwork as smoothly as its online search engine sorts through billions of Web pages.</t>
	<h>Google Inc. is delaying its IPO by a week because of logistical problems related to institutional investors registering to bid on the shares.</h>
</pair>
<pair id="1372" value="FALSE" task="CD">
	<t>The latest French government figures show 510 anti-Jewish acts or threats in the first six months of 2004 - compared with 593 for all of last year.</t>
	<h>There are growing anti-Jewish sentiments and incidents in France as more than 300 anti-Semitic attacks have been reported in France so far this year, which is more than in all of 2003.</h>
</pair>
<pair id="899" value="TRUE" task="CD">
	<t>The Dutch name Batavia remained the internationally recognized name until full Indonesian independence was achieved and Djakarta was officially proclaimed the national capital ( and its present name recognized ) on December 27, 1949.</t>
	<h>Indonesia gained independence in 1949, and the name of the city was changed to Djakarta.</h>
</pair>
<pair id="807" value="TRUE" task="CD">
	<t>Witnesses said the gunman was wearing gray pants and a tan jacket and was carrying a gray bag.</t>
	<h>Witnesses said the gunman was wearing gray pants and a tan jacket, and carrying a gray bag.</h>
</pair>
<pair id="1853" value="FALSE" task="CD">
	<t>Prime Minister Allawi has sent out letters to countries that might be candidates.</t>
	<h>Prime Minister Allawi will return to Iraq in time for the country&apos;s national conference.</h>
</pair>
<pair id="868" value="FALSE" task="CD">
	<t>Several other people, including a woman and two children, suffered injuries in the incident.</t>
	<h>Several people were slightly wounded, including a woman and three children</h>
</pair>
<pair id="832" value="TRUE" task="CD">
	<t>As oil prices soared to new heights after a terrorist attack in Saudi Arabia, the nation&apos;s influential oil minister tried to reassure markets yesterday that OPEC would do its best to provide adequate supplies.</t>
	<h>As oil prices soared after a terrorist attack in Saudi Arabia, the nation&apos;s oil minister tried to reassure markets that OPEC will try to provide adequate supplies.</h>
</pair>
<pair id="1361" value="TRUE" task="CD">
	<t>A Filipino hostage in Iraq was released.</t>
	<h>A Filipino hostage was freed in Iraq.</h>
</pair>
<pair id="880" value="TRUE" task="CD">
	<t>The Greek government is spending over 1 billion euros.</t>
	<h>Greece is spending over 1 billion euros.</h>
</pair>
<pair id="850" value="TRUE" task="CD">
	<t>Cinemas showing the new Harry Potter film are being issued with night vision goggles in a bid to stamp out piracy.</t>
	<h>Night vision goggles have been distributed along with the film.</h>
</pair>
<pair id="715" value="TRUE" task="CD">
	<t>The city has marked topographical contrasts: Buda is built on the higher river terraces and hills of the western side, while the considerably larger Pest spreads out on a flat and featureless sand plain on the river&apos;s opposite bank.</t>
	<h>Buda features many hills, while Pest is relatively flat.</h>
</pair>
<pair id="1412" value="TRUE" task="CD">
	<t>Anthropologists say that Kennewick man&apos;s remains are part of an expanding body of evidence showing that American Indians, long thought to have been the original inhabitants of the Americas, may not have been the first people to live on the continents.</t>
	<h>Scientists say that Kennewick man&apos;s skeleton could provide valuable information about the early settling of the Americas.</h>
</pair>
<pair id="2168" value="FALSE" task="CD">
	<t>The Friday before she was reported missing, Lori Hacking, 27, left work stunned and sobbing.</t>
	<h>Hacking said she had gone jogging and never showed up for work.</h>
</pair>
<pair id="696" value="TRUE" task="CD">
	<t>In terms of music, the National Philharmonic Orchestra draws large crowds.</t>
	<h>The National Philharmonic orchestra draws large crowds.</h>
</pair>
<pair id="725" value="TRUE" task="CD">
	<t>It soon became the most important city of the Americas, with jurisdiction extending well into the present United States and as far south as Panama.</t>
	<h>It soon became the most important city of the Americas.</h>
</pair>
<pair id="2176" value="FALSE" task="CD">
	<t>China has virtually refused Korean demands that it correct distortions of Koguyro history.</t>
	<h>Few Koreans doubt that Koguryo belonged to Korea.</h>
</pair>
<pair id="892" value="TRUE" task="CD">
	<t>There are also tanneries, sawmills, textile mills, food-processing plants, breweries, and a film industry in the city.</t>
	<h>Movies are also made in the city.</h>
</pair>
<pair id="1860" value="FALSE" task="CD">
	<t>They were greeted by Israeli Prime Minister Ariel Sharon, who recently urged French Jews to flee to Israel to escape rising anti-Semitism.</t>
	<h>Sharon praised France for &apos;determined action&apos; against anti-Semitism.</h>
</pair>
<pair id="847" value="TRUE" task="CD">
	<t>On hand to meet him with Mbeki were the Deputy Foreign Affairs Minister, Health Minister, Transport Minister, Defence Minister and director general in the presidency, Reverend Frank Chikane.</t>
	<h>On hand to meet him with Mbeki were the Deputy Foreign Affairs Minister, Health Minister, Transport Minister, Defence Minister and director general in the presidency, Rev Frank Chikane.</h>
</pair>
<pair id="1365" value="FALSE" task="CD">
	<t>Japan wants to hunt more than 3,000 minke whales for meat that could be worth $300 million.</t>
	<h>Japan is the world&apos;s prime consumer of whale meat.</h>
</pair>
<pair id="2153" value="TRUE" task="CD">
	<t>The GDP, which measures the value of all goods and services in the nation, rose at an annual rate of 3 percent in the second quarter, compared to a 4.5 percent rise in the first quarter.</t>
	<h>Gross domestic product, a measure of total output within the nation&apos;s borders, climbed at a 3% annual pace in the April-June period.</h>
</pair>
<pair id="1418" value="TRUE" task="CD">
	<t>Scientists on Earth, too, are gathering data on Mars: researchers from the U.S. Antarctic Search for Meteorites Program announced yesterday the discovery of a Martian meteorite recovered 750 kilometers from the South Pole.</t>
	<h>A Martian meteorite was discovered by scientists in Antarctica.</h>
</pair>
<pair id="734" value="FALSE" task="CD">
	<t>The Aztec Indians founded a city on the site of modern-day Mexico City in the 14th century.</t>
	<h>The Aztecs arrived in the Valley of Mexico in the 13th century.</h>
</pair>
<pair id="760" value="TRUE" task="CD">
	<t>The Alameda Central, west of the Zocalo, was created in 1592.</t>
	<h>The Alameda Central is west of the Zocalo.</h>
</pair>
<pair id="1866" value="FALSE" task="CD">
	<t>The death toll is worst in India, however, with 686 fatalities so far.</t>
	<h>Flooding and related problems have killed 768 people in India.</h>
</pair>
<pair id="1389" value="FALSE" task="CD">
	<t>NASA Administrator Sean O&apos;Keefe presented the Apollo, Gemini and Mercury astronauts and survivors with commemorative plaques - each containing a small piece of lunar rock.</t>
	<h>NASA Administrator Sean O&apos;Keefe has said shuttle astronauts will not make a repair call to the orbiting observatory because it would be too risky.</h>
</pair>
<pair id="862" value="TRUE" task="CD">
	<t>The search has focused on the Hangman&apos;s Cell, reputedly where 141 French prisoners of war were executed, and the 18th Century Master Ropemaker&apos;s House.</t>
	<h>The investigation focused on the hangman&apos;s cell, where 141 French prisoners-of-war were said to have been executed, as well at the 18th-century Master Ropemaker&apos;s House.</h>
</pair>
<pair id="872" value="TRUE" task="CD">
	<t>The South Side store, part of a redevelopment of an abandoned steel plant, fell by a 25-21 vote. Passage required a majority of 26 votes in the 50-member council.</t>
	<h>Approval for a second store fell one vote short.</h>
</pair>
<pair id="898" value="TRUE" task="CD">
	<t>After the war the city was briefly occupied by the Allies and then was returned to the Dutch.</t>
	<h>After the war, the city was returned to the Dutch.</h>
</pair>
<pair id="743" value="TRUE" task="CD">
	<t>Mexico City has always been one of the main cultural centers of Latin America, and much of the culture there is uniquely Mexican.</t>
	<h>Mexico City has always been one of the prominent cultural centres of Latin America.</h>
</pair>
<pair id="1869" value="FALSE" task="CD">
	<t>John Edwards praised John Kerry as a man tested by war for national command.</t>
	<h>John Edwards&apos;s speech failed to mention President Bush or Vice President Dick Cheney.</h>
</pair>
<pair id="1809" value="TRUE" task="CD">
	<t>&quot;I want to go abroad and start my life as a free man. If Israel is a democracy it should allow me to do it,&quot; Vanunu told reporters at the court.</t>
	<h>Vanunu says he wants to start a new life in another country.</h>
</pair>
<pair id="1390" value="TRUE" task="CD">
	<t>Only around four million people out of a population of 81 million people regularly surf the Internet in Vietnam, mainly through cyber-cafes.</t>
	<h>About four million people out of Vietnam&apos;s population of 81 million regularly use the Internet.</h>
</pair>
<pair id="729" value="FALSE" task="CD">
	<t>When the Spaniards led by Hernan Cortes arrived in 1519, Tenochtitlan had about 100,000 inhabitants.</t>
	<h>In 1519, Aztec culture was forever changed when the Spaniards arrived.</h>
</pair>
<pair id="1828" value="FALSE" task="CD">
	<t>More than 100 people were killed in a suicide bombing and clashes Wednesday as Iraq&apos;s interim government marked its first month in office.</t>
	<h>A minibus packed with explosives blew up near a police station and a market north of Baghdad, Iraq Wednesday, killing 68 people and wounding 30 in the worst attack since the handover of power exactly one month ago.</h>
</pair>
<pair id="1398" value="TRUE" task="CD">
	<t>Seagate Technology Inc. reported a loss of $33 million on revenue of $1.34 billion.</t>
	<h>Seagate Technology Inc. posted revenues of $1.34 billion.</h>
</pair>
<pair id="1863" value="FALSE" task="CD">
	<t>36 insurgents and 7 Iraqi soldiers were killed in a joint raid by Iraqi and foreign troops south of Baghdad.</t>
	<h>Seven Iraqi troops and 35 insurgents were killed in fierce fighting near Suwariya, 20 miles southeast of Baghdad.</h>
</pair>
<pair id="852" value="FALSE" task="CD">
	<t>Night vision goggles have been distributed along with the film to Vue Cinemas, formerly known as Warner Village, in the UK.</t>
	<h>Vue Cinemas - formerly Warner Village - have asked staff to check that audience members do not use video cameras to make pirate copies of the film.</h>
</pair>
<pair id="883" value="TRUE" task="CD">
	<t>When they returned home after the Taleban had been toppled by Afghan opposition forces, Rezzay knew exactly what she wanted to do.</t>
	<h>When they came home after the Taliban were toppled by Afghan opposition forces, Rezzay knew exactly what she wanted to do.</h>
</pair>
<pair id="856" value="TRUE" task="CD">
	<t>Oil prices may be jolted higher on Tuesday when key markets reopen from a long holiday weekend that saw the second attack in less than a month on Saudi Arabia, the world&apos;s top crude exporter.</t>
	<h>Markets reopen Tuesday after the holiday weekend.</h>
</pair>
<pair id="2148" value="FALSE" task="CD">
	<t>Many survivors said they were unable to open locked doors as they tried to flee the complex.</t>
	<h>Some neighbors said they were forced to break windows to enter the supermarket because the doors wouldn&apos;t open.</h>
</pair>
<pair id="1385" value="FALSE" task="CD">
	<t>Just hours before the gathering, a House appropriations subcommittee voted to cut $1.1 billion from NASA&apos;s budget request for the next fiscal year.</t>
	<h>The National Aeronautics and Space Administration would get $229 million less than it did in 2004 and $1.1 billion less than President Bush requested, if a spending bill approved by a U.S. House of Representatives subcommittee becomes law.</h>
</pair>
<pair id="840" value="FALSE" task="CD">
	<t>Two candidates for the new Iraqi president are 81-year-old Pachachi and Sunni tribal leader Yawar.</t>
	<h>Pachachi and Yawer are Sunni Muslim Arabs.</h>
</pair>
<pair id="876" value="TRUE" task="CD">
	<t>Officials said Michael Hamilton was killed when gunmen opened fire and exchanged shots with Saudi security forces yesterday</t>
	<h>Michael Hamilton died yesterday.</h>
</pair>
<pair id="1813" value="FALSE" task="CD">
	<t>About 10 minutes after take-off on Monday, Yang told the crew that he had companions on board carrying sulphuric acid that they would throw over passengers unless the plane headed for South Korea,</t>
	<h>Approximately 50 minutes into the flight, a man whose seat number was F12 came near the cockpit in an attempt to hijack the plane, saying he wanted to go to Korea.</h>
</pair>
<pair id="758" value="FALSE" task="CD">
	<t>The capital of Mexico, Mexico City is one of the oldest cities in North America and one of the largest cities in the world.</t>
	<h>Spanish Mexico, or Ciudad de Mexico, ancient ( Nahua, or Aztec ) Tenochtitlan city, capital of Mexico.</h>
</pair>
<pair id="2146" value="FALSE" task="CD">
	<t>Some witnesses said victims were not able to escape the flames because the exits had been locked, possibly to avoid robberies, a claim denied by Juan Pio Paiva, the supermarket&apos;s owner.</t>
	<h>Witnesses told police a gas canister exploded.</h>
</pair>
<pair id="726" value="TRUE" task="CD">
	<t>Cortes razed Tenochtitlan in 1521 and constructed a Spanish city on its ruins.</t>
	<h>Cortes quickly destroyed Tenochtitlan and built a Spanish city in its place.</h>
</pair>
<pair id="888" value="TRUE" task="CD">
	<t>Among other cultural activities, the Taman Ismail Marzuki centre has facilities for traditional or classical art performances as well as theatres for presenting modern plays and concerts; the centre also has a planetarium.</t>
	<h>The Taman Ismail Marzuki center also has theaters for presenting modern plays and concerts.</h>
</pair>
<pair id="825" value="TRUE" task="CD">
	<t>A car bomb that exploded outside a U.S. military base near Beiji, killed 11 Iraqis.</t>
	<h>A car bomb exploded outside a U.S. base in the northern town of Beiji, killing 11 Iraqis.</h>
</pair>
<pair id="878" value="TRUE" task="CD">
	<t>A British oil executive was one of 16 people killed in the Saudi Arabian terror attack.</t>
	<h>A British oil company executive was killed in the terrorist attack in Saudi Arabia</h>
</pair>
<pair id="2155" value="FALSE" task="CD">
	<t>The GDP rose at an annual rate of 3 percent in the second quarter.</t>
	<h>The weaker-than-expected GDP number gave Wall Street more to worry about in terms of how strong the economy will perform in the second half of this year.</h>
</pair>
<pair id="1861" value="TRUE" task="CD">
	<t>At the welcoming ceremony, Sharon appeared to try to correct the damage from his earlier statements, saying anti-Semitism threatens the Western world, without singling out France.</t>
	<h>Sharon said anti-Semitism threatened the Western world, but he did not single out France.</h>
</pair>
<pair id="894" value="TRUE" task="CD">
	<t>The city&apos;s official history, however, starts in 1527, when the sultan of Bantam defeated the Portuguese there and called the place Jayakerta ( Sundanese: &quot;Glorious Fortress&quot;).</t>
	<h>The city&apos;s official history starts in 1527, when a local ruler defeated the Portuguese there and called the place Jayakerta.</h>
</pair>
<pair id="2112" value="FALSE" task="CD">
	<t>Four people were killed and a US helicopter shot down in Najaf.</t>
	<h>Five people were killed and an American helicopter was shot down in Najaf.</h>
</pair>
<pair id="759" value="TRUE" task="CD">
	<t>Mexico City lies in an endorheic ( characterized by interior drainage ) basin at an altitude of approximately 7,350 feet ( 2,240 metres).</t>
	<h>Mexico City is about 7,350 feet (2,240 meters) above sea level.</h>
</pair>
<pair id="751" value="TRUE" task="CD">
	<t>At the southeastern tip of the city, Xochimilco, another small town subsumed by the city, is a popular tourist destination because of its chinampas, or &quot;floating gardens,&quot; boats made out of reeds on which the Indians have grown plants since pre-Columbian times.</t>
	<h>At the southeastern tip of the city lies a small town called Xochimilco.</h>
</pair>
<pair id="859" value="FALSE" task="CD">
	<t>There are similarities between us and Microsoft in that we believe in getting developer adoption and building community, and (Microsoft) has always done a great job in ease of use, said Zack Urlocker, vice president of marketing at MySQL, based in Uppsala, Sweden.</t>
	<h>MySQL Vice President of Marketing Zack Urlocker said companies such as Sabre are using an open source stack for business applications.</h>
</pair>
<pair id="1854" value="FALSE" task="CD">
	<t>The Bush administration has long sought to augment the force with more Muslim troops.</t>
	<h>It was not clear whether a UN security council resolution would be required to authorise a Muslim force.</h>
</pair>
<pair id="1405" value="TRUE" task="CD">
	<t>Napster was originally a free pioneer file-swapping service, which was forced to shut down in 2001 after a painstaking legal battle with recording companies.</t>
	<h>The original Napster shut down after the music industry sued.</h>
</pair>
<pair id="2145" value="FALSE" task="CD">
	<t>Witnesses told police a gas canister exploded to start the fire in a multilevel building which houses the Ycua Bolanos supermarket, a food court and a parking garage, causing the bottom floor to collapse.</t>
	<h>Some witnesses said victims were not able to escape the flames.</h>
</pair>
<pair id="2117" value="FALSE" task="CD">
	<t>Abu Musa al-Hindi is one of the 13 men picked up in coordinated raids across the country.</t>
	<h>Bilal was arrested along with other 12 men.</h>
</pair>
<pair id="2171" value="FALSE" task="CD">
	<t>The attorney for Mark Hacking said he will raise the issue of mental illness and challenge his client&apos;s confession to relatives that he killed his wife, Lori, and dumped her body in a garbage bin.</t>
	<h>Hacking reportedly made the statement to his brothers when he was a psychiatric patient in the hospital.</h>
</pair>
<pair id="2167" value="FALSE" task="CD">
	<t>Microsoft delays release of Windows XP update.</t>
	<h>Microsoft to begin shipping major update to Windows</h>
</pair>
<pair id="853" value="TRUE" task="CD">
	<t>I love it, it&apos;s just such fun, said Harry Potter author JK Rowling, who is estimated to have earned &#163;435m from her creation.</t>
	<h>The Potter books netted an estimated &#163;435 million for Ms Rowling.</h>
</pair>
<pair id="904" value="TRUE" task="CD">
	<t>Korean Seoul, formally Soul-t&apos;ukpyolsi ( &quot;Special City of Seoul&quot; ), largest city and capital of the Republic of Korea ( South Korea ), located in the northwestern part of the country on the Han-gang (Han River ) 37 miles ( 60 kilometres ) from the Yellow Sea.</t>
	<h>Seoul is on the Han River in the northwestern part of South Korea, about 37 miles ( 60 kilometers ) from the Yellow Sea.</h>
</pair>
<pair id="2173" value="FALSE" task="CD">
	<t>FBI agents later interviewed Vanderford and opened an investigation.</t>
	<h>The FBI said it was still considering whether Vanderford had broken any law.</h>
</pair>
<pair id="895" value="TRUE" task="CD">
	<t>The Dutch, under the leadership of Jan Pieterszoon Coen, captured and razed the city in 1619, after which the capital of the Dutch East Indies -- a walled township named Batavia -- was established on the site.</t>
	<h>The Dutch captured and destroyed the city in 1619.</h>
</pair>
<pair id="897" value="TRUE" task="CD">
	<t>The colonial era ended when Indonesia was occupied by Japanese forces in World War II.</t>
	<h>During World War II, Indonesia was taken over by Japanese forces.</h>
</pair>
<pair id="1387" value="TRUE" task="CD">
	<t>One famous nonastronaut also received one of the Ambassador of Exploration awards -former CBS newsman Walter Cronkite.</t>
	<h>Former CBS News anchor Walter Cronkite also received the ambassador honor.</h>
</pair>
<pair id="1800" value="FALSE" task="CD">
	<t>Sharon said on Sunday evening that he intended to follow through with the plan &quot;in light of the severe and dangerous economic and security situation that Israel would find itself in if it had no diplomatic plan,&quot; a statement from his office said.</t>
	<h>The plan, which has strong international support, including from the United States, has cost Sharon his parliamentary majority and left him fighting for political survival.</h>
</pair>
<pair id="749" value="TRUE" task="CD">
	<t>Toward the east , the city ends in a plain that meets the Sierra Nevada , with its two extinct volcanoes, Ixtacihuatl ( 17,342 feet ) and Popocatepetl ( 17,883 feet ), which were once a familiar sight from Mexico City but are now usually obscured by pollution.</t>
	<h>Nearby are two volcanoes that can only be seen from the city on days when wind has cleared out the pollution.</h>
</pair>
<pair id="2169" value="FALSE" task="CD">
	<t>Scott and Lance Hacking talked with their younger brother at the hospital July 24.</t>
	<h>Douglas and Scott Hacking are physicians.</h>
</pair>
<pair id="741" value="TRUE" task="CD">
	<t>The most popular spectator sports are football ( soccer ) and bullfighting.</t>
	<h>The most popular spectator sports are soccer and bullfighting.</h>
</pair>
<pair id="833" value="TRUE" task="CD">
	<t>Saudi Arabia was boosting its own production.</t>
	<h>Saudi Arabia was boosting its production.</h>
</pair>
<pair id="865" value="FALSE" task="CD">
	<t>Massoud Emami, governor of Iran&apos;s northwestern province of Qazvin, and at least 9 others on abroad a helicopter were killed in a crash Saturday afternoon.</t>
	<h>Governor of Iran&apos;s Qazvin province, Massoud Emami, and eight others were killed when their helicopter crashed while returning after an inspection of quake-hit Roudbar Alamout district, north of Tehran.</h>
</pair>
<pair id="724" value="TRUE" task="CD">
	<t>In the early 20th century the city was the site of fighting during the Mexican Revolution.</t>
	<h>During the Mexican Revolution, the city became a battlefield.</h>
</pair>
<pair id="875" value="TRUE" task="CD">
	<t>A spokeswoman said there were no more details available.</t>
	<h>No further details were available.</h>
</pair>
<pair id="870" value="TRUE" task="CD">
	<t>Measurements by ground-based instruments around the world have shown a decrease of up to 10 percent in sunlight from the late 1950&apos;s to the early 1990&apos;s.</t>
	<h>The world is about 10 per cent darker than half a century ago</h>
</pair>
<pair id="881" value="TRUE" task="CD">
	<t>That&apos;s five times the amount spent by Australia on security for the 2000 Games in Sydney.</t>
	<h>That&apos;s five times more than Australia spent to protect the 2000 Olympics in Sydney.</h>
</pair>
<pair id="689" value="TRUE" task="CD">
	<t>After World War I ( 1914-18 ), Warsaw again became the capital of an independent Poland.</t>
	<h>After World War I Warsaw regained its status as the national capital of Poland.</h>
</pair>
<pair id="727" value="FALSE" task="CD">
	<t>When the Spaniards led by Hernan Cortes arrived in 1519, Tenochtitlan had about 100,000 inhabitants.</t>
	<h>Led by Hernan Cortes, the Spaniards fought a war against the Aztec.</h>
</pair>
<pair id="722" value="FALSE" task="CD">
	<t>Budapest, capital of Hungary, and administrative centre of Budai jaras ( district ) and Pest megye ( county).</t>
	<h>Budapest, the capital of Hungary, is one of the largest cities of Eastern Europe.</h>
</pair>
<pair id="711" value="TRUE" task="CD">
	<t>It is the most fashionable district of Budapest, where Hungary&apos;s wealthy have houses.</t>
	<h>It is the most fashionable district of Budapest, where Hungary&apos;s elite have houses.</h>
</pair>
<pair id="1367" value="FALSE" task="CD">
	<t>Baleen whales are filter feeders.</t>
	<h>Minke whales are the smallest of the baleen whales at about 30 feet.</h>
</pair>
<pair id="834" value="TRUE" task="CD">
	<t>Until about five years ago, an 8-by-8-foot plank jutting out from the tracks provided a safe haven for those crossing the bridge if a train came.</t>
	<h>Until about five years ago, an 8-by-8-foot plank extending from the tracks provided a safe haven for those crossing the bridge if a train came.</h>
</pair>
<pair id="739" value="TRUE" task="CD">
	<t>The Plaza Mexico bullring is the largest in the world.</t>
	<h>Plaza Mexico is the largest bullring in the world.</h>
</pair>
<pair id="905" value="FALSE" task="CD">
	<t>Korean Seoul, formally Soul-t&apos;ukpyolsi ( &quot;Special City of Seoul&quot; ), largest city and capital of the Republic of Korea ( South Korea ), located in the northwestern part of the country on the Han-gang (Han River ) 37 miles ( 60 kilometres ) from the Yellow Sea.</t>
	<h>Seoul sits on both banks of the Han.</h>
</pair>
<pair id="846" value="TRUE" task="CD">
	<t>Aristide left Haiti on February 29, on board an American military aircraft, in the face of mounting civil unrest and accusations of corruption.</t>
	<h>Aristide left Haiti on February 29, on board a US military aircraft.</h>
</pair>
<pair id="901" value="TRUE" task="CD">
	<t>Korean Seoul, formally Soul-t&apos;ukpyolsi ( &quot;Special City of Seoul&quot; ), largest city and capital of the Republic of Korea ( South Korea ), located in the northwestern part of the country on the Han-gang (Han River ) 37 miles ( 60 kilometres ) from the Yellow Sea.</t>
	<h>The capital and largest city of South Korea is Seoul.</h>
</pair>
<pair id="1856" value="FALSE" task="CD">
	<t>A militant group in Iraq is holding seven foreign truck drivers.</t>
	<h>The militant group said it had released the Iraqi driver.</h>
</pair>
<pair id="1388" value="FALSE" task="CD">
	<t>NASA Administrator Sean O&apos;Keefe presented the Apollo, Gemini and Mercury astronauts and survivors with commemorative plaques -- each containing a small piece of lunar rock.</t>
	<h>The astronauts were given lunar rocks that came from the 842 pounds of rocks and soil brought home from six moon expeditions from 1969 to 1972 and will be displayed in their names at the museum or educational institution of their choice.</h>
</pair>
<pair id="866" value="TRUE" task="CD">
	<t>Prime Minister Ariel Sharon, threatened Sunday to fire rebellious cabinet ministers opposed to his Gaza pullout plan.</t>
	<h>Prime Minister Ariel Sharon, threatens to ax opponents.</h>
</pair>
<pair id="839" value="TRUE" task="CD">
	<t>Shrek 2 rang up $92 million.</t>
	<h>Shrek 2 earned $92 million</h>
</pair>
<pair id="854" value="FALSE" task="CD">
	<t>Diplomat and Saudi security sources say there were multiple shooting attacks Saturday on housing compounds in Khobar.</t>
	<h>They say the captives were among a large number of hostages seized at a housing compound near Khobar.</h>
</pair>
<pair id="900" value="FALSE" task="CD">
	<t>Formerly ( until 1949 ) Batavia, Jakarta is largest city and capital of Indonesia.</t>
	<h>Indonesia gained independence in 1949, and the name of the city was changed to Djakarta.</h>
</pair>
<pair id="1410" value="FALSE" task="CD">
	<t>The Nez Perce, Umatilla, Yakama and Colville tribes filed a claim to the skeleton shortly after it was unearthed on 31 July, 1996, on a wide bank of the Columbia river at Kennewick in Washington State.</t>
	<h>Jim Chatters of Bothell is the scientist who first studied the skeleton after it was found on a Columbia River bank in 1996.</h>
</pair>
<pair id="2152" value="FALSE" task="CD">
	<t>The GDP, which measures the value of all goods and services in the nation, rose at an annual rate of 3 percent in the second quarter, compared to a 4.5 percent rise in the first quarter.</t>
	<h>Economists had looked for GDP to advance at a 3.6% pace after the previously reported rise of 3.9% in the first quarter.</h>
</pair>
<pair id="831" value="FALSE" task="CD">
	<t>Seven Iraqi men whose hands were ordered cut off by Saddam Hussein met with President Bush at the White House on Tuesday.</t>
	<h>Seven men, former prisoners of dictator Saddam Hussein, found themselves shaking hands with President George Bush at the White House on Tuesday.</h>
</pair>
<pair id="1850" value="FALSE" task="CD">
	<t>Colin Powell, the US secretary of state, will today hold talks to discuss Saudi Arabia&apos;s offer to help build a joint force of Muslim nations.</t>
	<h>Colin Powell said key questions remain unanswered, including who would command the Muslim troops.</h>
</pair>
<pair id="1374" value="FALSE" task="CD">
	<t>Eight million Americans have hyperhidrosis.</t>
	<h>A recent study estimated that 12 million Americans have hyperhidrosis.</h>
</pair>
<pair id="2175" value="FALSE" task="CD">
	<t>The Bush administration has long criticized Al-Jazeera&apos;s coverage as biased against the United States.</t>
	<h>The Bush administration has long charged that Al-Jazeera provides an outlet for the al-Qaida terrorist network.</h>
</pair>
<pair id="1885" value="FALSE" task="IE">
	<t>The Geneve-based FAO organizing committee has announced that the location of the 4th International World Food Security conference has been moved from Bangkok to New Delhi for security reasons.</t>
	<h>The 4th International World Food security conference is held in Bangkok.</h>
</pair>
<pair id="1641" value="TRUE" task="IE">
	<t>Today&apos;s highlight in history: On Nov. 24, 1963, in a scene captured on live network television, Dallas nightclub owner Jack Ruby shot and mortally wounded Lee Harvey Oswald as the accused assassin of President John F. Kennedy was being escorted by police to an armored truck at the Dallas municipal building for transfer to the county jail.</t>
	<h>Lee Harvey Oswald killed President John F. Kennedy.</h>
</pair>
<pair id="1662" value="FALSE" task="IE">
	<t>All residential areas in South Africa are segregated by race and no black neighborhoods have been established in Port Nolloth.</t>
	<h>All residential areas are located in South Africa.</h>
</pair>
<pair id="1697" value="TRUE" task="IE">
	<t>In 1999 Ford bought the apartment in Manhattan that he shares with his new girlfriend, Calista Flockhart.</t>
	<h>Calista Flockhart lives in Manhattan.</h>
</pair>
<pair id="1650" value="FALSE" task="IE">
	<t>Canadian authorities are investigating a report that Frank Costello, an American citizen, was offered the job of assassinating Prime Minister Brian Mulroney, a spokeswoman said.</t>
	<h>Frank Costello killed Prime Minister Brian Mulroney.</h>
</pair>
<pair id="2090" value="FALSE" task="IE">
	<t>Alice Walton, daughter of Sam Walton, the founder of Wal-Mart, is believed to be ready to pay about C$90m for the Douglas Lake Ranch.</t>
	<h>Alice Walton is the founder of Wal-Mart.</h>
</pair>
<pair id="1683" value="FALSE" task="IE">
	<t>At a regular Chinese Foreign Ministry briefing in Beijing on Thursday, spokesman Li Zhaoxing would say only that China will consider direct talks with Vietnam at an appropriate time.</t>
	<h>Li Zhaoxing lives in Beijing.</h>
</pair>
<pair id="1645" value="FALSE" task="IE">
	<t>According to Viroj Laohaphan, director general of Thailand&apos;s Customs Department, if this amount of heroin had left Thailand, it would have killed an uncountable number of people.</t>
	<h>Viroj Laohaphan killed an uncountable number of people.</h>
</pair>
<pair id="1886" value="TRUE" task="IE">
	<t>The Geneve-based FAO organizing committee has announced that the location of the 4th International World Food Security conference has been moved from Bangkok to New Delhi for security reasons.</t>
	<h>The 4th International World Food security conference is held in New Delhi.</h>
</pair>
<pair id="1820" value="FALSE" task="IE">
	<t>The recent G8 summit, which was first held on July 13-16, 1975, took place on Sea Island on June 8-10.</t>
	<h>The recent G8 summit took place on July 13-16, 1975.</h>
</pair>
<pair id="1692" value="TRUE" task="IE">
	<t>LaFarge was the one who taught Tiffany to make the Favrile glass, said auctioneer William Doyle who operates an auction house in Manhattan.</t>
	<h>William Doyle works for an auction house in Manhattan.</h>
</pair>
<pair id="1615" value="FALSE" task="IE">
	<t>Los Angeles, hometown of the Lakers, hosted the basketball championship final last night.</t>
	<h>The Lakers were born in Los Angeles.</h>
</pair>
<pair id="1879" value="TRUE" task="IE">
	<t>Juan Antonio Samaranch, president of the International Olympic Committee, left Lillehammer for Sarajevo to pay tribute to this besieged city, host of the 1984 Winter Olympic Games.</t>
	<h>The 1984 Winter Olympic Games were held in Sarajevo.</h>
</pair>
<pair id="1999" value="FALSE" task="IE">
	<t>The plays, presented in celebration of the 100th anniversary of O&apos;Neill&apos;s birth, may go on to New York City and the Soviet Union.</t>
	<h>O&apos;Neill was born in New York city.</h>
</pair>
<pair id="1598" value="TRUE" task="IE">
	<t>U.K. Billionaire P. Green raised his proposed bid for Marks &amp; Spencer Group Plc.</t>
	<h>P. Green tries to take over Marks &amp; Spencer Group.</h>
</pair>
<pair id="1696" value="TRUE" task="IE">
	<t>In 1999 Ford bought the apartment in Manhattan that he shares with his new girlfriend, Calista Flockhart.</t>
	<h>Ford lives in Manhattan.</h>
</pair>
<pair id="1876" value="FALSE" task="IE">
	<t>&quot;Much preparation is required to host the European football championship&quot;, declared Russian President Vladimir Putin, commenting on the call of Grigory Surkis for Russia to host Euro 2012.</t>
	<h>Euro 2012 will be held in Russia.</h>
</pair>
<pair id="1688" value="FALSE" task="IE">
	<t>Born in Athens, Psacharopoulos came to the United States at age 17 to enter Oberlin College, where he met Jean Hackett, an actress of New York City.</t>
	<h>Oberlin College is an organisation based in New York.</h>
</pair>
<pair id="1654" value="TRUE" task="IE">
	<t>Officials in Perugia in Umbria province said five people were arrested there Tuesday.</t>
	<h>Perugia is located in Umbria.</h>
</pair>
<pair id="1628" value="FALSE" task="IE">
	<t>The plays, presented in celebration of the 100th anniversary of O&apos;Neill&apos;s birth, may go on to New York City and the Soviet Union.</t>
	<h>O&apos;Neill was born in New York City.</h>
</pair>
<pair id="2010" value="FALSE" task="IE">
	<t>The film was produced by Jason P. Brubaker of Brubaker Films LLC, in association with T-Street Productions.</t>
	<h>J. Brubaker is a member of T-Street Production.</h>
</pair>
<pair id="1670" value="FALSE" task="IE">
	<t>Mark Said and Philip Dick, two members of Ontario Bradley First Air&apos;s crew, were from Montreal, Canada.</t>
	<h>Bradley First Air is an organisation based in Montreal, Canada.</h>
</pair>
<pair id="1620" value="FALSE" task="IE">
	<t>Illinois born Charlton Heston was a 27-year-old actor from Broadway and television when he arrived in Hollywood for a five-picture contract with Hal Wallis.</t>
	<h>Charlton Heston was born in Broadway.</h>
</pair>
<pair id="1923" value="TRUE" task="IE">
	<t>Only a dozen officials were present at the ceremony of power transfer from the US to the Iraqi government, in which Bremer handed over legal documents to interim Prime Minister Iyad Allawi.</t>
	<h>Bremer participates in the ceremony of power transfer from the US to the Iraqi government.</h>
</pair>
<pair id="1911" value="TRUE" task="IE">
	<t>The SPD got just 21.5% of the vote in the European Parliament elections, while the conservative opposition parties polled 44.5%.</t>
	<h>The SPD is defeated by the opposition parties.</h>
</pair>
<pair id="1694" value="TRUE" task="IE">
	<t>Hernandez Galicia was arrested when soldiers blew down his door with a bazooka in a raid on his Ciudad Madero home.</t>
	<h>Hernandez Galicia lives in Ciudad Madero.</h>
</pair>
<pair id="1899" value="FALSE" task="IE">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>England is defeated by Croatia.</h>
</pair>
<pair id="1875" value="TRUE" task="IE">
	<t>In 1984 Los Angeles saw a record 140 nations taking part in the XXIII Olympiade, despite the boycott led by the Soviet Union.</t>
	<h>The XXIII Olympiade was held in Los Angeles.</h>
</pair>
<pair id="1642" value="FALSE" task="IE">
	<t>Today&apos;s highlight in history: On Nov. 24, 1963, in a scene captured on live network television, Dallas nightclub owner Jack Ruby shot and mortally wounded Lee Harvey Oswald as the accused assassin of President John F. Kennedy was being escorted by police to an armored truck at the Dallas municipal building for transfer to the county jail.</t>
	<h>Jack Ruby killed President John F. Kennedy.</h>
</pair>
<pair id="1611" value="TRUE" task="IE">
	<t>Dole&apos;s wife, Elizabeth, is a native of Salisbury, N.C.</t>
	<h>Dole&apos;s wife, Elizabeth was born in Salisbury, N.C.</h>
</pair>
<pair id="1921" value="TRUE" task="IE">
	<t>Cedras, Biamby, and Francois also led the 1991 coup.</t>
	<h>Cedras took part in the 1991 coup.</h>
</pair>
<pair id="1880" value="FALSE" task="IE">
	<t>Juan Antonio Samaranch, president of the International Olympic Committee, left Lillehammer for Sarajevo to pay tribute to this besieged city, host of the 1984 Winter Olympic Games.</t>
	<h>The 1984 Winter Olympic Games were held in Lillehammer.</h>
</pair>
<pair id="1907" value="FALSE" task="IE">
	<t>The centre-right European People&apos;s Party (EPP), the largest group in the European Parliament, has warned that it will reject the Taoiseach, Berni Ahern, if he is nominated as the next president of the European Commission.</t>
	<h>Berni Ahern is the president of the European Commission.</h>
</pair>
<pair id="1924" value="TRUE" task="IE">
	<t>Ahern, who is travelling to Tokyo for an EU-Japan summit yesterday, will consult with other EU leaders about the election of the EU commission president.</t>
	<h>Ahern takes part in an EU-Japan summit.</h>
</pair>
<pair id="1666" value="FALSE" task="IE">
	<t>Abrams&apos; 3-year service as head of the Latin America bureau will end next week with the inauguration of President-elect Bush in Washington..</t>
	<h>Latin America bureau is an organisation based in Washington.</h>
</pair>
<pair id="1664" value="TRUE" task="IE">
	<t>Only a few thousand people live in Port Nolloth, one of the few towns in the semi-arid landscape that makes up the northwest corner of South Africa.</t>
	<h>Port Nolloth is located in South Africa.</h>
</pair>
<pair id="1872" value="TRUE" task="IE">
	<t>The third African Union summit opened in the Ethiopia&apos;s capital of Addis Ababa on Tuesday, June 29.</t>
	<h>The third African Union summit is held in Ethiopia.</h>
</pair>
<pair id="1617" value="FALSE" task="IE">
	<t>In 1782 Martin Van Buren, the first US president who was a native citizen of the United States, was born in Kinderhook, N.Y.</t>
	<h>The first US president was born in Kinderhook, N.Y.</h>
</pair>
<pair id="1693" value="FALSE" task="IE">
	<t>LaFarge was the one who helped Tiffany to make the Favrile glass, said auctioneer William Doyle who operates an auction house in Manhattan.</t>
	<h>William Doyle lives in Manhattan.</h>
</pair>
<pair id="1909" value="TRUE" task="IE">
	<t>Romano Prodi will meet the US President George Bush in his capacity as president of the European commission.</t>
	<h>Romano Prodi is the president of the European Commission.</h>
</pair>
<pair id="1689" value="TRUE" task="IE">
	<t>Born in Athens, Psacharopoulos came to the United States at age 17 to enter Oberlin College, where he met Jean Hackett, an actress of New York City</t>
	<h>Oberlin College is an organisation based in the United States.</h>
</pair>
<pair id="1640" value="TRUE" task="IE">
	<t>Today&apos;s highlight in history: On Nov. 24, 1963, in a scene captured on live network television, Dallas nightclub owner Jack Ruby shot and mortally wounded Lee Harvey Oswald as the accused assassin of President John F. Kennedy was being escorted by police to an armored truck at the Dallas municipal building for transfer to the county jail.</t>
	<h>Jack Ruby killed Lee Harvey Oswald.</h>
</pair>
<pair id="1944" value="TRUE" task="IE">
	<t>African presidents opened a two-day summit in Accra, Ghana, on Ivory Coast, where northern rebels and fiercely loyalist southerners continue to split the cocoa-rich country, ignoring a never-implemented 2003 power-sharing deal.</t>
	<h>Accra is located in Ghana.</h>
</pair>
<pair id="1607" value="FALSE" task="IE">
	<t>A marine who was kidnapped while patrolling a dangerous Baghdad quarter by himself has turned up safe and well in the Lebanon.</t>
	<h>A marine has been kidnapped by himself.</h>
</pair>
<pair id="1940" value="TRUE" task="IE">
	<t>The plan was released by Mr Dean on behalf of the Secretary of Health and Human Services, Tommy Thompson, still recovering from a recent accident, at a Secretarial Summit on Health Information Technology that was attended by many of the nation&apos;s leaders in electronic health records.</t>
	<h>Tommy Thompson is the Secretary of Health and Human Services.</h>
</pair>
<pair id="1609" value="TRUE" task="IE">
	<t>The recent G8 summit, held June 8-10, brought together leaders of the world&apos;s major industrial democracies.</t>
	<h>The recent G8 summit took place on June 8-10.</h>
</pair>
<pair id="1673" value="FALSE" task="IE">
	<t>Two employees of the U.S. Immigration Service will go to Moscow to help handle the processing.</t>
	<h>U.S. Immigration Service is an organisation based in Moscow.</h>
</pair>
<pair id="1680" value="FALSE" task="IE">
	<t>Abrams&apos; 3-year service as head of the Latin America bureau will end next week with the inauguration of President-elect Bush in Washington.</t>
	<h>Abrams lives in Latin American.</h>
</pair>
<pair id="1630" value="FALSE" task="IE">
	<t>Henryk Wieniawski, a Polish-born musician, was known for his special preference for resurrecting neglected or lost works for the violin.</t>
	<h>Henryk Wieniawski was born in Polish.</h>
</pair>
<pair id="1947" value="TRUE" task="IE">
	<t>Yukos ignites oil prices</t>
	<h>Oil prices rise.</h>
</pair>
<pair id="1625" value="TRUE" task="IE">
	<t>More than 250 paintings commemorate the centennial of the Man Ray&apos;s birth in Philadelphia.</t>
	<h>Man Ray was born in Philadelphia.</h>
</pair>
<pair id="1646" value="FALSE" task="IE">
	<t>Police reports say Gallardo assaulted his wife at school in late January, and friends said she was also attacked another time near where she was killed.</t>
	<h>Gallaro killed his wife.</h>
</pair>
<pair id="1668" value="TRUE" task="IE">
	<t>Two conservative federate appellate judges, Ralph Winter of the 2nd U.S Circuit Court of Appeals in New York, and Kenneth Starr of the U.S. Circuit Court of Appeals for the District of Columbia have been appointed by Reagan.</t>
	<h>Ralph Winter works for the 2nd U.S. Circuit of Appeals in New York.</h>
</pair>
<pair id="1623" value="TRUE" task="IE">
	<t>In Waco, near Nelson&apos;s hometown of Abbott, auto parts salesman Dave Crowe proposed that fans join ``Willie Aid&apos;&apos; by mailing donations straight to the IRS.</t>
	<h>Nelson was born in Abbott.</h>
</pair>
<pair id="1890" value="FALSE" task="IE">
	<t>The organizers of the 15th International AIDS Conference, scheduled for next month in Bangkok, Thailand, last Saturday responded to press reports that a prominent hotel in Bangkok discriminated against HIV-positive visitors attending a conference on climate changes.</t>
	<h>The 15th International AIDS Conference was held last Saturday.</h>
</pair>
<pair id="1897" value="TRUE" task="IE">
	<t>Latvia, for instance, is the lowest-ranked team in the field but defeated World Cup semifinalist Turkey in a playoff to qualify for the final 16 of Euro 2004.</t>
	<h>Turkey is defeated by Latvia.</h>
</pair>
<pair id="2008" value="FALSE" task="IE">
	<t>Mr. Griffith stated that he &quot;can&apos;t understand the vote by a City Council member against applying for a grant&quot;</t>
	<h>Mr. Griffith is a member of the City Council.</h>
</pair>
<pair id="1667" value="FALSE" task="IE">
	<t>Regan attended a ceremony in Washington to commemorate the landings in Normandy.</t>
	<h>Washington is located in Normandy.</h>
</pair>
<pair id="1657" value="FALSE" task="IE">
	<t>The ANSA agency said the operation involves police in Umbria and Lazio provinces in central Italy and Campania province in the south.</t>
	<h>The ANSA agency is an organisation based in Umbria and Lazio provinces.</h>
</pair>
<pair id="1621" value="TRUE" task="IE">
	<t>Jesse Owens, the Olympic legend from Danville, Ala., was born in 1913.</t>
	<h>Jesse Owens was born in Danville, Ala.</h>
</pair>
<pair id="1687" value="TRUE" task="IE">
	<t>Born in Athens, Psacharopoulos came to the United States at age 17 to enter Oberlin College, where he met Jean Hackett, an actress of New York City.</t>
	<h>Psacharopoulos is from Athens.</h>
</pair>
<pair id="1661" value="TRUE" task="IE">
	<t>Regan recalled that he read a letter from a young woman whose late father had fought at Ohama Beach, a Normandy sector.</t>
	<h>Ohama Beach is located in Normandy.</h>
</pair>
<pair id="1998" value="FALSE" task="IE">
	<t>Mrs. Thatcher promised Haughey that Tom King, her minister for Northern Ireland, would make a statement soon about the ``organizational implications&apos;&apos; of the affair, the British spokesman said.</t>
	<h>Tom King was born in Northern Ireland.</h>
</pair>
<pair id="1634" value="TRUE" task="IE">
	<t>William Leonard Jennings sobbed loudly as was charged with killing his 3-year-old son, Stephen, who was last seen alive on Dec. 12, 1962.</t>
	<h>William Leonard Jennings killed his 3-year-old son, Stephen.</h>
</pair>
<pair id="1877" value="TRUE" task="IE">
	<t>The English team arrived last night in Lisbon, Portugal, to play its first Euro 2004&apos;s match.</t>
	<h>Euro 2004 is held in Portugal.</h>
</pair>
<pair id="1938" value="FALSE" task="IE">
	<t>The plan was released by Mr Dean on behalf of the Secretary of Health and Human Services, Tommy Thompson, still recovering from a recent accident, at a Secretarial Summit on Health Information Technology that was attended by many of the nation&apos;s leaders in electronic health records.</t>
	<h>Tommy Thompson takes part in a Secretarial Summit on Health Information Technology.</h>
</pair>
<pair id="1616" value="TRUE" task="IE">
	<t>In 1833, Benjamin Harrison, the 23rd president of the United States, was born in North Bend, Ohio.</t>
	<h>The 23rd President of the United States was born in Ohio.</h>
</pair>
<pair id="1952" value="TRUE" task="IE">
	<t>Crude oil prices soared to record levels</t>
	<h>Crude oil prices rise.</h>
</pair>
<pair id="1888" value="TRUE" task="IE">
	<t>The organizers of the 15th International AIDS Conference, scheduled for next month in Bangkok, Thailand, last Saturday responded to press reports that a prominent hotel in Bangkok discriminated against HIV-positive visitors attending a conference on climate changes.</t>
	<h>The 15th International AIDS Conference takes place in Bangkok.</h>
</pair>
<pair id="1873" value="TRUE" task="IE">
	<t>Greece was the birthplace of the ancient Olympic Games. The 2004 Olympic Games will return to their origins when Athens hosts the Games of the XXVIII Olympiad.</t>
	<h>The 2004 Olympic Games are held in Athens.</h>
</pair>
<pair id="1672" value="FALSE" task="IE">
	<t>Mark Said and Philip Dick, two members of Ontario Bradley First Air&apos;s crew, were from Montreal, Canada.</t>
	<h>Mark Said was born in Ontario.</h>
</pair>
<pair id="1874" value="FALSE" task="IE">
	<t>In 1984 Los Angeles saw a record 140 nations taking part in the XXIII Olympiade, despite the boycott led by the Soviet Union</t>
	<h>The XXIII Olympiade took place in the Soviet Union.</h>
</pair>
<pair id="1655" value="TRUE" task="IE">
	<t>The ANSA agency said the operation involves police in Umbria and Lazio provinces in central Italy and Campania province in the south, without specifying exact arrest locations.</t>
	<h>Umbria and Lazio provinces are located in central Italy.</h>
</pair>
<pair id="1894" value="FALSE" task="IE">
	<t>After Germany&apos;s 0-0 draw Saturday with 500-1 underdog Latvia, it may be that the German team simply doesn&apos;t have enough talent.</t>
	<h>Germany defeats Latvia.</h>
</pair>
<pair id="1903" value="TRUE" task="IE">
	<t>The U.S. handed power on June 30 to Iraq&apos;s interim government chosen by the United Nations and Paul Bremer, former governor of Iraq.</t>
	<h>Paul Bremer is the former governor of Iraq.</h>
</pair>
<pair id="1603" value="TRUE" task="IE">
	<t>Armed Iraqi insurgents threatened to kill a Filipino hostage if his country does not withdraw from Iraq within three days.</t>
	<h>A Filipino has been kidnapped by armed Iraqi insurgents.</h>
</pair>
<pair id="1679" value="TRUE" task="IE">
	<t>Abrams&apos; 3-year service as head of the Latin America bureau will end next week with the inauguration of President-elect Bush in Washington.</t>
	<h>Abrams works for the Latin America bureau.</h>
</pair>
<pair id="2062" value="FALSE" task="IE">
	<t>Things would be different if Microsoft was located in Georgia.</t>
	<h>Microsoft&apos;s corporate headquarters are located in Georgia.</h>
</pair>
<pair id="2087" value="FALSE" task="IE">
	<t>The nomadic Raiders moved to LA in 1982 and won their third Super Bowl a year later.</t>
	<h>The nomadic Raiders won the Super Bowl in 1982.</h>
</pair>
<pair id="1900" value="TRUE" task="IE">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>France defeats Switzerland.</h>
</pair>
<pair id="1627" value="TRUE" task="IE">
	<t>Taxpayers will be pleased to learn that a federal grant for Lawrence Welk&apos;s North Dakota birthplace has finally been buried, nine months after an embarrassed Congress voted to kill it.</t>
	<h>Lawrence Welk was born in North Dakota</h>
</pair>
<pair id="2092" value="FALSE" task="IE">
	<t>Interestingly, the current Mayor of Berlin, Klaus Wowereit, is openly gay, as is the Mayor of Paris, Bertrand Delanoe.</t>
	<h>Klaus Wowereit is the Mayor of Paris.</h>
</pair>
<pair id="1663" value="FALSE" task="IE">
	<t>All residential areas in South Africa are segregated by race and no black neighborhoods have been established in Port Nolloth.</t>
	<h>Black neighborhoods are located in Port Nolloth.</h>
</pair>
<pair id="1648" value="FALSE" task="IE">
	<t>The survey responses were destroyed because of a &apos;&apos;witch hunt&apos;&apos; for John Hugh, a doctor who described a mercy killing in a medical journal, said Derek Humphry.</t>
	<h>John Hugh killed Derek Humphry.</h>
</pair>
<pair id="1669" value="TRUE" task="IE">
	<t>Two members of Ontario Bradley First Air&apos;s crew were from Montreal, Canada.</t>
	<h>Bradley First Air is an organisation based in Ontario.</h>
</pair>
<pair id="1881" value="TRUE" task="IE">
	<t>The Lillehammer Olympic Games organizing committee said 65 countries have entered the competition, matching the number of nations at the 1992 Winter Games in Albertville, France.</t>
	<h>The Olympic Games are held in Lillehammer.</h>
</pair>
<pair id="1901" value="FALSE" task="IE">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>Croatia is defeated by France.</h>
</pair>
<pair id="1882" value="TRUE" task="IE">
	<t>Security preparations kept protestors at bay at the recent G8 Summit on Sea Island (USA).</t>
	<h>The recent G8 Summit took place on Sea Island.</h>
</pair>
<pair id="1686" value="FALSE" task="IE">
	<t>Born in Athens, Psacharopoulos came to the United States at age 17 to enter Oberlin College, where he met Jean Hackett, an actress of New York City.</t>
	<h>Athens is located in the United States.</h>
</pair>
<pair id="1624" value="FALSE" task="IE">
	<t>In Waco, near Nelson&apos;s hometown of Abbott, auto parts salesman Dave Crowe proposed that fans join ``Willie Aid&apos;&apos; by mailing donations straight to the IRS.</t>
	<h>Nelson was born in Waco.</h>
</pair>
<pair id="1887" value="TRUE" task="IE">
	<t>The Geneve-based FAO organizing committee has announced that the location of the 4th International World Food Security conference has been moved from Bangkok to New Delhi for security reasons.</t>
	<h>The FAO organizing committee has its headquarters in Geneve.</h>
</pair>
<pair id="1905" value="TRUE" task="IE">
	<t>Former taoiseach Mr John Bruton, a vice-president of the EPP, said the group had a number of potential candidates for the post of Commission president</t>
	<h>Mr John Bruton is a vice-president of the EPP.</h>
</pair>
<pair id="1878" value="FALSE" task="IE">
	<t>Miscellany Coastal Georgia&apos;s Tybee Island was dropped as the site for the 1996 Olympic beach volleyball competition.</t>
	<h>The 1996 Olympic volley competition was held in Tybee Island.</h>
</pair>
<pair id="1895" value="TRUE" task="IE">
	<t>Latvia, for instance, is the lowest-ranked team in the field but defeated World Cup semifinalist Turkey in a playoff to qualify for the final 16 of Euro 2004.</t>
	<h>Latvia beats Turkey.</h>
</pair>
<pair id="1622" value="FALSE" task="IE">
	<t>In Waco, near Nelson&apos;s hometown of Abbott, auto parts salesman Dave Crowe proposed that fans join &apos;&apos;Willie Aid&apos;&apos; by mailing donations straight to the IRS.</t>
	<h>Abbott was born in Nelson.</h>
</pair>
<pair id="1629" value="FALSE" task="IE">
	<t>Baby Evelyn, the first child of Judy Keys, 22, and Airman Todd Keys, 21, stationed at Lackland Air Force Base, was born with only a brain stem.</t>
	<h>Todd Keys was born at Lackland Air Force Base.</h>
</pair>
<pair id="1647" value="FALSE" task="IE">
	<t>Johnston is the seventh person to be killed in sectarian violence this year in Northern Ireland where the outlawed IRA is fighting to end British rule in the province.</t>
	<h>IRA killed Johnston.</h>
</pair>
<pair id="1893" value="FALSE" task="IE">
	<t>Italy and Germany have each played twice, and they haven&apos;t beaten anybody yet.</t>
	<h>Italy defeats Germany.</h>
</pair>
<pair id="1459" value="FALSE" task="IE">
	<t>&quot;I&apos;ve been a Howard Stern fan since his WNBC (a New York radio station) days and I was one of the ones at New Line who sought him out,&quot; says Mike DeLuca, president of New Line Cinema production.</t>
	<h>Howard Stern works for K-Rock.</h>
</pair>
<pair id="2006" value="FALSE" task="IE">
	<t>A reporter found Chapman at the downtown Dade County Public Library Tuesday.</t>
	<h>Chapman works for Dade County Public Library.</h>
</pair>
<pair id="1618" value="FALSE" task="IE">
	<t>Richard Rich, born Richard Rosenheim -he changed his name when he moved to New York- took over in the late 1940s and guided the store until his death in 1975.</t>
	<h>Richard Rosenheim was born in New York</h>
</pair>
<pair id="1682" value="TRUE" task="IE">
	<t>At a regular Chinese Foreign Ministry briefing in Beijing on Thursday, spokesman Li Zhaoxing would say only that China will consider direct talks with Vietnam at an appropriate time.</t>
	<h>Li Zhaoxing lives in China.</h>
</pair>
<pair id="1671" value="TRUE" task="IE">
	<t>Mark Said and Philip Dick, two members of Ontario Bradley First Air&apos;s crew, were from Montreal, Canada.</t>
	<h>Mark Said works for Ontario Bradley First Air.</h>
</pair>
<pair id="1608" value="FALSE" task="IE">
	<t>Deployment of Filipino workers in Iraq suspended by Philippine president due to repeated kidnappings.</t>
	<h>Filippino workers have been kidnapped by the Philippine president.</h>
</pair>
<pair id="1948" value="TRUE" task="IE">
	<t>GLOBAL oil prices clung near their highest levels in at least 21 years yesterday after Russian oil giant Yukos was ordered to stop sales, threatening further strain on thin world supplies.</t>
	<h>Oil prices rise.</h>
</pair>
<pair id="2063" value="FALSE" task="IE">
	<t>Sun Microsystems, Yahoo and Microsoft will turn up the heat in the corporate instant messaging market by launching new enterprise offerings this spring.</t>
	<h>Microsoft&apos;s corporate headquarters are located in the corporate instant messaging market.</h>
</pair>
<pair id="1675" value="FALSE" task="IE">
	<t>Cape Town Supreme Court Judge J.H. Berman refused to give Port Nolloth municipal authorities  the right to forcibly remove the squatters.</t>
	<h>Cape Town Supreme Court is an organisation based in Port Nolloth.</h>
</pair>
<pair id="1922" value="TRUE" task="IE">
	<t>The third AU summit opened in the Ethiopian capital of Addis Ababa on Tuesday, June 29, when Chinese Premier Wen Jiabao delivered a congratulatory message to the representatives of the African Union.</t>
	<h>Chinese Premier Wen Jiabao took part in the third AU summit.</h>
</pair>
<pair id="1644" value="FALSE" task="IE">
	<t>Kennedy had just won California&apos;s Democratic presidential primary when Sirhan shot him in Los Angeles on June 5, 1968.</t>
	<h>Sirhan killed Kennedy.</h>
</pair>
<pair id="1913" value="FALSE" task="IE">
	<t>Like the United States, U.N. officials are also dismayed that Aristide killed a conference called by Prime Minister Robert Malval in Port-au-Prince in hopes of bringing all the feuding parties together.</t>
	<h>Aristide is killed by Prime Minister Robert Malval.</h>
</pair>
<pair id="1889" value="TRUE" task="IE">
	<t>The organizers of the 15th International AIDS Conference, scheduled for next month in Bangkok, Thailand, last Saturday responded to press reports that a prominent hotel in Bangkok discriminated against HIV-positive visitors attending a conference on climate changes.</t>
	<h>A climate conference is held in Thailand.</h>
</pair>
<pair id="1613" value="TRUE" task="IE">
	<t>An Wang, a native of Shanghai, China, who developed the magnetic pulse controlling device, the principle on which computer memory operates.</t>
	<h>An Wang was born in Shanghai.</h>
</pair>
<pair id="1884" value="FALSE" task="IE">
	<t>The Geneve-based FAO organizing committee has announced that the location of the 4th International World Food Security conference has been moved from Bangkok to New Delhi for security reasons.</t>
	<h>The 4th International World Food security conference is held in Geneve.</h>
</pair>
<pair id="1871" value="TRUE" task="IE">
	<t>The third African Union summit opened in the Ethiopia&apos;s capital of Addis Ababa on Tuesday, June 29.</t>
	<h>The third African Union summit is held in Addis Ababa.</h>
</pair>
<pair id="1691" value="TRUE" task="IE">
	<t>Born in Athens, Psacharopoulos came to the United States at age 17 to enter Oberlin College, where he met Jean Hackett, an actress of New York City.</t>
	<h>Jean Hackett lives in New York City.</h>
</pair>
<pair id="2014" value="FALSE" task="IE">
	<t>Justice Lewis F. Powell, who Kennedy succeeds, and Chief Justice Warren E. Burger were in Florida.</t>
	<h>Justice Lewis F. Powell was born in Florida.</h>
</pair>
<pair id="1674" value="TRUE" task="IE">
	<t>Cape Town Supreme Court Judge J.H. Berman refused to give Port Nolloth municipal authorities the right to forcibly remove the squatters.</t>
	<h>Judge J.H. Berman works for Cape Town Supreme Court.</h>
</pair>
<pair id="1896" value="FALSE" task="IE">
	<t>Latvia, for instance, is the lowest-ranked team in the field but defeated World Cup semifinalist Turkey in a playoff to qualify for the final 16 of Euro 2004.</t>
	<h>Latvia is defeated by Turkey.</h>
</pair>
<pair id="1898" value="TRUE" task="IE">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions, France who beat Switzerland 3-1.</t>
	<h>England defeats Croatia.</h>
</pair>
<pair id="1891" value="TRUE" task="IE">
	<t>Ahern, who was travelling to Tokyo for an EU-Japan summit yesterday, will consult with other EU leaders by telephone later this week in an effort to find an agreed candidate.</t>
	<h>An EU-Japan summit takes place in Tokyo.</h>
</pair>
<pair id="276" value="TRUE" task="IR">
	<t>Aristide was educated in the Vatican, and therefore he&apos;s more fluent in Italian, Greek and Hebrew than English</t>
	<h>Aristide speaks Italian, Greek, Hebrew and English.</h>
</pair>
<pair id="93" value="TRUE" task="IR">
	<t>The drugstore chain said cost cutting and a jump in prescription drug sales fueled its gains.</t>
	<h>Drug sales increase.</h>
</pair>
<pair id="298" value="TRUE" task="IR">
	<t>Italy and Germany have each played twice, and they haven&apos;t beaten anybody yet.</t>
	<h>Neither Italy nor Germany have won yet.</h>
</pair>
<pair id="2025" value="FALSE" task="IR">
	<t>There are a lot of farmers in Poland who worry about their future if Poland joins the European Union.</t>
	<h>Poland joins the European Union.</h>
</pair>
<pair id="263" value="TRUE" task="IR">
	<t>Crayola&apos;s new Magic Scent crayons emit food aromas such as coconut, chocolate and cherry when rubbed on paper. They&apos;re non-toxic, but because of the aromas children may try to eat the crayons, posing a danger of choking.</t>
	<h>Magic Scent crayons smell good, but if eaten, may be dangerous.</h>
</pair>
<pair id="312" value="TRUE" task="IR">
	<t>Sonia Gandhi can be defeated in the next elections in India if between now and 2009, BJP can make Rural India Shine, if it can make every young man have a job that he can be proud of.</t>
	<h>Next elections in India will take place in 2009.</h>
</pair>
<pair id="323" value="FALSE" task="IR">
	<t>Across the continent, voters voiced discontent by casting ballots for opposition and fringe parties. But most of the 350 million EU citizens eligible to vote didn&apos;t bother to even cast a protest ballot in the last European elections.</t>
	<h>Most EU citizens voted in the last European election.</h>
</pair>
<pair id="2019" value="FALSE" task="IR">
	<t>Spain pulled its 1,300 troops from Iraq last month.</t>
	<h>Spain sends troops to Iraq.</h>
</pair>
<pair id="1846" value="FALSE" task="IR">
	<t>The speech by Edwards provided the first-term senator from North Carolina his biggest national stage and a prime-time televised showcase for a candidate that voters know even less about than Kerry.</t>
	<h>Edwards supports Kerry.</h>
</pair>
<pair id="113" value="FALSE" task="IR">
	<t>This request is comprised of $1.1 billion for traditional Active MILCON, $1.4 billion for Military Family Housing, $149.1 million for Air National Guard traditional MILCON and $53.7 million for Air Force Reserve traditional MILCON.</t>
	<h>A request was reduced to $1.1 billion</h>
</pair>
<pair id="293" value="TRUE" task="IR">
	<t>An estimated 10,000 of Scotland&apos;s 15,000-strong police force is set to be deployed during the three-day event.</t>
	<h>Two-thirds of the Scottish police force will be deployed at the happening.</h>
</pair>
<pair id="2024" value="FALSE" task="IR">
	<t>If Turkey joins the ranks of the EU, its boundaries will extend to the problem countries of the Middle East.</t>
	<h>Turkey to join the EU.</h>
</pair>
<pair id="2021" value="FALSE" task="IR">
	<t>Spain announced earlier in the week that it was sending three planes of relief supplies to Afghanistan.</t>
	<h>Spain opens embassy in Afghanistan.</h>
</pair>
<pair id="316" value="FALSE" task="IR">
	<t>The debacle marked a new low in the erosion of the SPD&apos;s popularity, which began shortly after Mr Schroeder&apos;s election in 1998. The trend accelerated after the chancellor unveiled Agenda 2010, his package of painful economic reforms, in March 2003.</t>
	<h>SPD&apos;s popularity is growing.</h>
</pair>
<pair id="932" value="TRUE" task="IR">
	<t>Oil prices drop to two-month low</t>
	<h>Oil prices drop</h>
</pair>
<pair id="300" value="TRUE" task="IR">
	<t>Latvia, for instance, is the lowest-ranked team in the field but defeated World Cup semifinalist Turkey in a playoff to qualify for the final 16 of Euro 2004.</t>
	<h>Latvia has beaten Turkey.</h>
</pair>
<pair id="322" value="TRUE" task="IR">
	<t>Turnout for the historic vote for the first time since the EU took in 10 new members in May has hit a record low of 45.3%.</t>
	<h>New members joined the EU.</h>
</pair>
<pair id="306" value="TRUE" task="IR">
	<t>The poll, for the first time, has more than half of Americans, 52 percent, saying the war in Iraq was not worth fighting. An overwhelming majority of respondents also said it found the number of U.S. casualties in Iraq unacceptable.</t>
	<h>Many Americans don&apos;t think the war in Iraq was necessary.</h>
</pair>
<pair id="2016" value="TRUE" task="IR">
	<t>Google files for its long awaited IPO.</t>
	<h>Google goes public.</h>
</pair>
<pair id="317" value="TRUE" task="IR">
	<t>The party of chancellor Gerhard Schroeder scored its worst electoral performance since the war at the June 13 European election and performed poorly at a simultaneous vote in Thuringia state.</t>
	<h>Schroeder&apos;s party didn&apos;t do well at the European elections.</h>
</pair>
<pair id="966" value="TRUE" task="IR">
	<t>A former police officer was charged with murder Thursday in the slaying of a college student who allegedly had threatened to expose their sexual relationship, authorities said.</t>
	<h>Ex-cop Rios killed student</h>
</pair>
<pair id="967" value="FALSE" task="IR">
	<t>Chadrick Fulks escaped from a Kentucky jail.</t>
	<h>Chadrick Fulks gets the death penalty</h>
</pair>
<pair id="933" value="TRUE" task="IR">
	<t>Crude Oil Prices Slump</t>
	<h>Oil prices drop</h>
</pair>
<pair id="75" value="TRUE" task="IR">
	<t>At the close, the Dow Jones industrial average was down 45 points, or 0.4 percent.</t>
	<h>Dow Jones is down.</h>
</pair>
<pair id="285" value="TRUE" task="IR">
	<t>Security preparations kept protestors at bay at the recent G8 Summit on Sea Island (USA).</t>
	<h>The G8 summit took place on an American island.</h>
</pair>
<pair id="2018" value="FALSE" task="IR">
	<t>Microsoft browser bug may access private files.</t>
	<h>Microsoft fixes browser bug.</h>
</pair>
<pair id="287" value="TRUE" task="IR">
	<t>The G8 summit, held June 8-10, brought together leaders of the world&apos;s major industrial democracies, including Canada, France, Germany, Italy, Japan, Russia, United Kingdom, European Union and United States.</t>
	<h>Canada, France, Germany, Italy, Japan, Russia, United Kingdom and European Union participated in the G8 summit.</h>
</pair>
<pair id="311" value="TRUE" task="IR">
	<t>Congress president Sonia Gandhi has been allotted a separate office here as head of the national advisory panel for India&apos;s ruling coalition.</t>
	<h>Ms Gandhi is a member of the Congress.</h>
</pair>
<pair id="2022" value="FALSE" task="IR">
	<t>Europe is currently trying to decide whether Turkey should remain a friend, either as an EU member or as a peripheral country.</t>
	<h>Turkey to join the EU.</h>
</pair>
<pair id="305" value="TRUE" task="IR">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>France will play England in the Euro 2004 quarter-finals.</h>
</pair>
<pair id="101" value="TRUE" task="IR">
	<t>The emerging historical record now shows White House officials downgraded threats from al Qaeda prior to 9/11 to focus on other priorities.</t>
	<h>White House ignores the threat of attack</h>
</pair>
<pair id="313" value="TRUE" task="IR">
	<t>Under the roadmap agreed by Pakistan and India, the foreign secretaries would meet in New Delhi on June 27-28 followed by a meeting between foreign ministers in August.</t>
	<h>In June there will be a diplomatic meeting between Pakistan and India.</h>
</pair>
<pair id="1849" value="FALSE" task="IR">
	<t>MSF, a neutral group which depends primarily on private donations, has a reputation for sending medical staff into troublespots regarded by other agencies as too dangerous.</t>
	<h>MSF fears dangers.</h>
</pair>
<pair id="1815" value="FALSE" task="IR">
	<t>Even if terrorists were to attack on Election Day, it is highly unlikely that voting could or would be halted across the United States, lawmakers and scholars said yesterday.</t>
	<h>Election postponed</h>
</pair>
<pair id="2027" value="FALSE" task="IR">
	<t>Japan has been an eager participant in the Winter Olympics since the Second Games, held at St. Moritz, Switzerland, in 1928.</t>
	<h>Winter Olympics held in Japan.</h>
</pair>
<pair id="1358" value="FALSE" task="IR">
	<t>An increase of $10 (U.S.) a barrel in the price of crude oil -- if sustained -- could knock about half of one percentage point off global economic growth.</t>
	<h>Crude oil price increases.</h>
</pair>
<pair id="937" value="TRUE" task="IR">
	<t>Iraqi kidnappers have released a Lebanese construction worker kidnapped this week.</t>
	<h>Hostage released in Iraq.</h>
</pair>
<pair id="104" value="FALSE" task="IR">
	<t>China delayed the Security Council vote on a controversial measure to extend the immunity of US peacekeeping troops from prosecution for war crimes.</t>
	<h>Immunity for soldiers renewed.</h>
</pair>
<pair id="2121" value="FALSE" task="IR">
	<t>Iraqi President Saddam Hussein has promised to give any Iraqi who shoots down a US or British helicopter 50 million dinars.</t>
	<h>Iraq shoots down a US helicopter.</h>
</pair>
<pair id="261" value="TRUE" task="IR">
	<t>Teachers are earning credentials from Commission on Teacher Credentialing that allow them to instruct non-English speakers without being fully bilingual.</t>
	<h>Commission on Teacher Credentialing offers non-bilingual teachers credentials to work with non-English speaking students.</h>
</pair>
<pair id="2023" value="FALSE" task="IR">
	<t>EU membership is a strategic necessity for Turkey, as Ankara will inevitably suffer greater foreign policy problems in the future unless it makes it into the Union.</t>
	<h>Turkey to join the EU.</h>
</pair>
<pair id="277" value="TRUE" task="IR">
	<t>A conference on Haiti was called by Aristide in hopes of rallying world support for tightening a U.N.-ordered oil and arms embargo designed to punish the Haitian military.</t>
	<h>U.N. has imposed sanctions against Haiti.</h>
</pair>
<pair id="2138" value="FALSE" task="IR">
	<t>In 1995, France&apos;s President Jacques Chirac publicly predicted that an Israel-Syria agreement would be signed by the end of 1995.</t>
	<h>Israel signs a peace agreement.</h>
</pair>
<pair id="2020" value="FALSE" task="IR">
	<t>Germany and Spain are all sending more troops to Afghanistan.</t>
	<h>Spain to open embassy in Afghanistan.</h>
</pair>
<pair id="310" value="TRUE" task="IR">
	<t>Clinton ordered missile strikes against Iraq in December 1998 but did not press aggressively for UN inspectors to return.</t>
	<h>There was a missile attack against Iraq in 1998.</h>
</pair>
<pair id="2136" value="FALSE" task="IR">
	<t>With John Kerry newly energised for the upcoming election battle against George Bush, the secretary of state visits a beleaguered Iraqi capital where the US administration&apos;s policies are in ruins.</t>
	<h>George Bush visits Baghdad.</h>
</pair>
<pair id="2026" value="FALSE" task="IR">
	<t>Mary Kate Olsen in rehab for cocaine addiction.</t>
	<h>Mary Kate Olsen is anorexic.</h>
</pair>
<pair id="968" value="TRUE" task="IR">
	<t>A federal jury needed just four hours to return a death sentence against Chadrick Fulks, who pleaded guilty to kidnapping and carjacking resulting in the death of an Horry County woman.</t>
	<h>Chadrick Fulks gets the death penalty</h>
</pair>
<pair id="136" value="FALSE" task="IR">
	<t>Excessive amounts of pesticides and chemical fertilizers may be poisoning huge tracts in India.</t>
	<h>Pesticides ruin fruits.</h>
</pair>
<pair id="314" value="TRUE" task="IR">
	<t>But even in light of this unparalleled decline, the SPD&apos;s result in the June 13 European elections is of a qualitatively different character.</t>
	<h>European elections took place on June 13.</h>
</pair>
<pair id="320" value="FALSE" task="IR">
	<t>German Chancellor Gerhard Schroeder accused U.K. Prime Minister Tony Blair and Italian Prime Minister Silvio Berlusconi of allying with European conservative parties in a &apos;&apos;blockade&apos;&apos; of the German and French-backed candidate, Belgian Prime Minister Guy Verhofstadt.</t>
	<h>Schroeder doesn&apos;t support Vershoftstadt as a candidate.</h>
</pair>
<pair id="962" value="FALSE" task="IR">
	<t>Audrey Seiler faked her abduction in March.</t>
	<h>Abducted Audrey Seiler found four days after missing</h>
</pair>
<pair id="315" value="TRUE" task="IR">
	<t>The debacle marked a new low in the erosion of the SPD&apos;s popularity, which began shortly after Mr Schroeder&apos;s election in 1998. The trend accelerated after the chancellor unveiled Agenda 2010, his package of painful economic reforms, in March 2003.</t>
	<h>Schroeder was elected in 1998.</h>
</pair>
<pair id="272" value="TRUE" task="IR">
	<t>In his three years in exile in Washington, Aristide has been protected by the Secret Service 24 hours a day. And during his last week in exile, amid frenzied preparations for his return to Haiti, Aristide took time out to thank the Americans who helped his Administration.</t>
	<h>Aristide is going back to Haiti after being exiled for years.</h>
</pair>
<pair id="281" value="TRUE" task="IR">
	<t>Juan Antonio Samaranch, president of the International Olympic Committee, left Lillehammer for Sarajevo to pay tribute to the besieged host city of the 1984 Winter Games</t>
	<h>In 1984 the Olympic games were held in Sarajevo.</h>
</pair>
<pair id="291" value="TRUE" task="IR">
	<t>The cost of security when world leaders gather near Auchterarder for next year&apos;s G8 summit, is expected to top $150 million.</t>
	<h>More than $150 million will be probably spent for security at next year&apos;s G8 summit.</h>
</pair>
<pair id="2135" value="FALSE" task="IR">
	<t>Among the issues on the vice president&apos;s agenda are human rights, the environment, a possible visit by Bill Clinton to China next year, and the controversy over alleged Chinese political contributions.</t>
	<h>Clinton visited China.</h>
</pair>
<pair id="2127" value="FALSE" task="IR">
	<t>Coyote shot after biting girl in Vanier Park.</t>
	<h>Girl shot in park.</h>
</pair>
<pair id="959" value="FALSE" task="IR">
	<t>Miramax paid Moore $6 million for the film and planned a summer release date, two organizations mounted campaigns against it.</t>
	<h>Disney and Miramax against Fahrenheit 9/11</h>
</pair>
<pair id="116" value="TRUE" task="IR">
	<t>Statistically, anorexia strikes more than one in every 100 teen-age girls and young women.</t>
	<h>Anorexia strikes teens.</h>
</pair>
<pair id="2017" value="FALSE" task="IR">
	<t>In order to concentrate on the upcoming release of the Pentium 4, Intel delays Pentium III 1.13GHz relaunch.</t>
	<h>Intel delays Pentium 4 release.</h>
</pair>
<pair id="294" value="TRUE" task="IR">
	<t>The three-day G8 summit will take place in Scotland.</t>
	<h>The G8 summit will last three days.</h>
</pair>
<pair id="1814" value="TRUE" task="IR">
	<t>Afghanistan&apos;s first post-Taliban elections have been delayed for a second time amid increasing violence towards voters and officials, it was announced on Friday.</t>
	<h>Election postponed</h>
</pair>
<pair id="934" value="FALSE" task="IR">
	<t>The government announced last week that it plans to raise oil prices.</t>
	<h>Oil prices drop</h>
</pair>
<pair id="936" value="FALSE" task="IR">
	<t>Britney Spears is getting hitched for the second time this year - this time to a professional dancer father whose girlfriend of three years is pregnant.</t>
	<h>Britney Spears is pregnant</h>
</pair>
<pair id="325" value="TRUE" task="IR">
	<t>Across the continent, voters voiced discontent by casting ballots for opposition and fringe parties. But most of the 350 million EU citizens eligible to vote didn&apos;t bother to even cast a protest ballot.</t>
	<h>Some people voted for opposition parties to voice their discontent.</h>
</pair>
<pair id="1847" value="FALSE" task="IR">
	<t>Crude oil prices jumped to record levels yesterday as already jittery international oil markets reacted to turmoil at Russian&apos;s largest petroleum producer.</t>
	<h>Oil prices hit record low.</h>
</pair>
<pair id="2129" value="FALSE" task="IR">
	<t>A Vancouver wildlife conservation officer shot and killed an urban coyote in a Kitsilano park after the animal bit a child and attacked pets.</t>
	<h>Girl shot in a park.</h>
</pair>
<pair id="938" value="FALSE" task="IR">
	<t>Terrorists in Iraq killed an American soldier they have held hostage since early April because the U.S. government did not change its policy in Iraq.</t>
	<h>Hostage released in Iraq.</h>
</pair>
<pair id="82" value="TRUE" task="IR">
	<t>The Los Angeles Lakers won their 3rd straight NBA championship Wednesday night, beating the New Jersey Nets 113-107, sweeping that 4-game championship series.</t>
	<h>Lakers win the championship.</h>
</pair>
<pair id="303" value="TRUE" task="IR">
	<t>Teenage sensation Wayne Rooney powered England into the quarter-finals of Euro 2004 with two goals in Monday&apos;s 4-2 defeat of Croatia and they were joined in the last eight by champions France who beat Switzerland 3-1.</t>
	<h>England will play the quarter-finals of Euro 2004.</h>
</pair>
<pair id="103" value="FALSE" task="IR">
	<t>The White House ignores Zinni&apos;s opposition to the Iraq War.</t>
	<h>White House ignores the threat of attack</h>
</pair>
<pair id="134" value="FALSE" task="IR">
	<t>The Bugbear virus infects computers running the Windows operating system and an unpatched version of Internet Explorer 5.5.</t>
	<h>Virus infects thousands of computers.</h>
</pair>
<pair id="961" value="TRUE" task="IR">
	<t>Seiler was reported missing March 27 and was found four days later in a marsh near her campus apartment.</t>
	<h>Abducted Audrey Seiler found four days after missing.</h>
</pair>
<pair id="266" value="TRUE" task="IR">
	<t>Three of its five permanent members, France, Russia and China, are pushing the U.N. Security Council to lift the embargo on Iraq.</t>
	<h>France, Russia and China want to put an end to sanctions against Iraq.</h>
</pair>
<pair id="1848" value="FALSE" task="IR">
	<t>MSF was unnerved by a Taliban accusation that its members were spying for the U.S.</t>
	<h>Taliban spies on U.S.</h>
</pair>
<pair id="321" value="TRUE" task="IR">
	<t>German Chancellor Gerhard Schroeder accused U.K. Prime Minister Tony Blair and Italian Prime Minister Silvio Berlusconi of allying with European conservative parties in a &apos;&apos;blockade&apos;&apos; of the German and French-backed candidate, Belgian Prime Minister Guy Verhofstadt.</t>
	<h>According to Schroeder, Blair and Berlusconi are actively opposing Verhofstadt.</h>
</pair>
<pair id="133" value="TRUE" task="IR">
	<t>An Internet-borne infection incapacitated tens of thousands of computers on Tuesday, snarling company networks and frustrating home users as it spread across the globe.</t>
	<h>Virus infects thousands of computers</h>
</pair>
<pair id="278" value="TRUE" task="IR">
	<t>The council has prohibited any travel outside of Haiti by all officers of the Haitian military and police and all major participants in the September, 1991, coup.</t>
	<h>Haitian military is not allowed to leave Haiti.</h>
</pair>
<pair id="965" value="FALSE" task="IR">
	<t>Rios had arrested the student in April for interfering with him and another officer as they answered a police call about a loud party.</t>
	<h>Ex-cop Rios killed student</h>
</pair>
<pair id="2139" value="FALSE" task="IR">
	<t>Turkey was not in favor of &quot;the United States using Turkish bases for conflicts not affecting Turkey.&quot;</t>
	<h>The United States uses Turkish military bases.</h>
</pair>
<pair id="550" value="FALSE" task="IR">
	<t>There are two sides to the bloody conflict in Chechnya, but only one is legitimate.</t>
	<h>Two sides near agreement on Chechnya&apos;s fate.</h>
</pair>
<pair id="25" value="FALSE" task="IR">
	<t>The film was the evening&apos;s big winner, bagging the prestigious best picture Oscar to bring its tally to six.</t>
	<h>Two films won six Oscars.</h>
</pair>
<pair id="2123" value="FALSE" task="IR">
	<t>A US Patriot battery shoots down an Iraqi missile in Kuwait.</t>
	<h>Iraq shoots down a US helicopter.</h>
</pair>
<pair id="2122" value="FALSE" task="IR">
	<t>Iraq claimed Tuesday to have shot down a second U.S. spy plane in less than a month.</t>
	<h>Iraq shoots down U.S. helicopter.</h>
</pair>
<pair id="1816" value="FALSE" task="IR">
	<t>The U.S. and British governments are gathering evidence to determine whether genocide is being committed in the Darfur region of Sudan, where an estimated 30,000 people have been killed and more than a million have fled their homes.</t>
	<h>U.S. and British governments are determining to kill 30,000 people in Sudan.</h>
</pair>
<pair id="49" value="TRUE" task="IR">
	<t>Kidnappings in Argentina have increased more than fivefold in the last two years, official figures show.</t>
	<h>Argentina sees upsurge in kidnappings.</h>
</pair>
<pair id="283" value="TRUE" task="IR">
	<t>The Lillehammer Olympic Games organizing committee said 65 countries have entered, matching the number of nations at the 1992 Winter Games in Albertville, France.</t>
	<h>In the Lillehammer Olympic Games there are as many participating countries as in Albertville in 1992.</h>
</pair>
<pair id="308" value="FALSE" task="IR">
	<t>Former president Bill Clinton said he agreed with President Bush&apos;s decision to confront Iraq about its potential weapons programmes, but thought the administration erred in starting a war in 2003 rather than allowing UN weapons inspectors longer to carry out their work.</t>
	<h>Clinton agrees with Bush&apos;s decision to start the war in 2003.</h>
</pair>
<pair id="264" value="TRUE" task="IR">
	<t>Iraq has been under a stringent economic embargo since its August 1990 invasion of Kuwait and relief workers are increasingly concerned about the health of its population.</t>
	<h>An embargo was imposed on Iraq in 1990.</h>
</pair>
<pair id="1271" value="TRUE" task="MT">
	<t>&quot;Al Thawra&quot; added, &quot;Lahoud is well aware of that and realizes that Israeli challenges have never stopped for one moment,&quot; and that escalation &quot;will not hamper him from undertaking his national duties, relying on the support of all of Lebanon with all of its factions, as well as on the full support of Syria in order to achieve his national tasks and deliver on his commitments.</t>
	<h>The newspaper added that regardless of the Israeli challenges, Lahoud would still be able to deliver on his duties, supported by Syria and a united Lebanon.</h>
</pair>
<pair id="1349" value="FALSE" task="MT">
	<t>Seven Egyptian human rights organizations issued a plea today, Monday, to Egyptian President Hosni Mubarak to hold accountable those responsible for the acts of torture that targeted residents of a village in Egypt&apos;s countryside while investigating two capital murders last August.</t>
	<h>Particular seven organizations Egyptian Organization for human rights today, Monday appealed to the Egyptian President Hosni Mubarak a cost-accounting the responsible for acts of torture which aimed villagers in upper Egypt during the investigation in the crimes killed in last August</h>
</pair>
<pair id="1299" value="TRUE" task="MT">
	<t>The Natural Disaster Coordination Authority reported in a statement in Guatemala City, that &quot;due to our proximity to the extremely violent hurricane, with wind speed approaching 290 km/hour, which may pose a severe threat to the population, we have decided to declare a state of maximum emergency.&quot;</t>
	<h>A state of emergency was declared in Guatemala.</h>
</pair>
<pair id="1285" value="FALSE" task="MT">
	<t>Barazan has eight children, some of whom are studying in Switzerland. Al-Takriti had earlier filed an application with the Canton of Geneva&apos;s authorities for granting his six children who live with him in Geneva &quot;a residency vacation for a short period.&quot;</t>
	<h>Al-Takriti requested that his eight children, who are studying in Switzerland, be allowed to stay there.</h>
</pair>
<pair id="1333" value="FALSE" task="MT">
	<t>The Prosecutor-General explained, in a statement received by Agence France Presse, that the investigation judge&apos;s request was sent today, Monday, to the Federal Police Authority, &quot;which has the responsibility of deciding whether or not it will forward this request to the British authorities.&quot;</t>
	<h>Indicated the Prosecutor in statement received by AFP that requested the investigative judge rose today, Monday to the Federal Court of the police &quot;dating back to the responsibility to determine whether will transform this request to the British authorities&quot;.</h>
</pair>
<pair id="1216" value="TRUE" task="MT">
	<t>The airport will not be opened without the go-ahead from the Palestinian Authority in Gaza, at which point the Moroccan delegation will oversee the running of the airport.</t>
	<h>A Moroccan delegation is waiting for the green light from the Palestinian Authority to supervise the airport&apos;s operation.</h>
</pair>
<pair id="1325" value="FALSE" task="MT">
	<t>In turn, the Editor-in-Chief of Al Jumhoria Newspaper was appointed Ambassador of Iraq to India.</t>
	<h>Al Jumhoria is the Iraqi Ambassador to India.</h>
</pair>
<pair id="1309" value="TRUE" task="MT">
	<t>Independent election candidate, Arif Dalilah, is calling for &quot;legislative, economic and administrative reforms,&quot;  which he sees as an &quot;urgent task&quot;.</t>
	<h>Dalilah is calling for many urgent reforms.</h>
</pair>
<pair id="1301" value="FALSE" task="MT">
	<t>The former wife of the South African president did not ask for amnesty, and her activities were not listed in the political reports submitted by the African National Congress to the Truth and Reconciliation Commission in 1996 and 1997.</t>
	<h>Winny Mandela, the President&apos;s ex-wife, is requesting amnesty.</h>
</pair>
<pair id="1196" value="FALSE" task="MT">
	<t>American President Bill Clinton officially opened the proceedings by noting that &quot;there is a very difficult task that we have to undertake if we want to reach an agreement that advances the peace process and one that we need little time to make.&quot;</t>
	<h>President Clinton noted that the task was not difficult, but that there was little time to make the decision.</h>
</pair>
<pair id="1287" value="TRUE" task="MT">
	<t>Short clashes took place in front of the hospital today when the right-wing Chilean Senator Ignacio Perez Quiron left the building.</t>
	<h>There were confrontations today outside the hospital when Senator Perez Quiron emerged.</h>
</pair>
<pair id="1223" value="TRUE" task="MT">
	<t>In a statement released by Nelson Mandela&apos;s party, the members expressed their wish to &quot;prevent the release of extracts from the report, which accuse the African National Congress of violations of basic human rights, committed during the apartheid years.</t>
	<h>President Nelson Mandela&apos;s party wants to prevent the publication of certain paragraphs of the report.</h>
</pair>
<pair id="1353" value="FALSE" task="MT">
	<t>The parties, which Zeroual consulted during the past few weeks, had expressed their desire to postpone the elections, arguing that the interval given by the president until the end of February was very short.</t>
	<h>The parties that consulted by Zeroual during the past few weeks has She wished to throughout the elections saying the deadline left behind by President to the end February very short notice</h>
</pair>
<pair id="1265" value="TRUE" task="MT">
	<t>Egyptian television is preparing to film a series that highlights the unity and cohesion of Moslems and Copts as the single fabric of the Egyptian society, exemplifying in particular the story of former United Nations Secretary-General Boutros Ghali.</t>
	<h>Egyptian television will make a series about Moslems, Copts and Boutros Boutros Ghali.</h>
</pair>
<pair id="1305" value="TRUE" task="MT">
	<t>Yigit says that the Prime Minister and Minister of State for the Economy, Gunes Taner, knew about this relationship when he bought the state-owned Turkish Commercial Bank last July for 600 million dollars.</t>
	<h>Yigit also alleges that top politicians were aware of the relationship.</h>
</pair>
<pair id="1201" value="FALSE" task="MT">
	<t>Defense Department Spokesman, Kenneth Bacon, said that &quot;Secretary Cohen is confident after this meeting, that the United States will get the support it needs to take appropriate measures to back the United Nations.&quot;</t>
	<h>Minister Cohen said that the United Nations will back the United States.</h>
</pair>
<pair id="1212" value="FALSE" task="MT">
	<t>The &quot;True Path&quot; Party under the leadership of the former Foreign Minister, Tansu Ciller, submitted the memorandum following the airing of a recorded tape containing information disclosed by businessman Korkmaz Yigit yesterday evening, Tuesday, via two television channels he owns.</t>
	<h>Tansu Ciller&apos;s &quot;True Path&quot; party submitted the memo after Korkmaz Yigit aired a tape containing incriminating evidence on his television stations.</h>
</pair>
<pair id="1341" value="FALSE" task="MT">
	<t>Two Western citizens, one of whom is British, three policemen and two kidnappers were wounded in the attack that ended in the arrest of 13 kidnappers.</t>
	<h>Wounded nationals statement one British and three police and in the attack which ended the arrest 13</h>
</pair>
<pair id="1252" value="TRUE" task="MT">
	<t>Well-known businessman, Representative Badi Flaha, whose term is expiring, thought that reforms are essential to develop the economy &quot;but in Syria we prefer&quot; to implement them slowly but assuredly.</t>
	<h>Flaha explained that slow but sure progress was the &quot;Syrian way.&quot;</h>
</pair>
<pair id="1269" value="TRUE" task="MT">
	<t>The toll rose particularly in Nicaragua with the discovery of 500 bodies in the town of Juaolie, which was practically destroyed, in the northern part of the country, and a hundred more on the flanks of the Casitas Volcano near Posoltega, 140 kilometers northwest of Managua, where a mudslide last Friday erased five villages from existence.</t>
	<h>Many people in northern Nicaragua were killed.</h>
</pair>
<pair id="2097" value="FALSE" task="MT">
	<t>The economy created 228,000 new jobs after a disappointing 112,000 in June.</t>
	<h>The economy created 228,000 jobs after dissapointing the 112,000 of June.</h>
</pair>
<pair id="1321" value="FALSE" task="MT">
	<t>There is no doubt that we would be happy if the international climates were calmer, but the world crisis did not affect the move to the Euro.&quot;</t>
	<h>The world crisis did not affect Europe.</h>
</pair>
<pair id="1310" value="FALSE" task="MT">
	<t>Although the hospital insists that King Hussein is not fully free of the cancer, they are hopeful that he will recover.</t>
	<h>The statement added that King Hussein &quot;has been cured completely.&quot;</h>
</pair>
<pair id="1154" value="TRUE" task="MT">
	<t>The funeral procession headed to the headquarters of the United Nations Development Programme in Baghdad, where funeral goers held banners denouncing the Americans as &quot;Enemies of God.&quot;</t>
	<h>The funeral party held signs denouncing Americans as &quot;enemies of God,&quot; outside the UNDP in Baghdad.</h>
</pair>
<pair id="1254" value="TRUE" task="MT">
	<t>It was reported today in The Chinese People newspaper, that the Central Bank of China and the National Monetary Authority approved the use of the EURO, from the first week of January.</t>
	<h>China is to accept the Euro.</h>
</pair>
<pair id="1277" value="TRUE" task="MT">
	<t>Although the results of the Azerbaijani elections have not yet been officially revealed, outgoing president, Heydar Aliyev is already celebrating his win, claiming 75% of the votes.</t>
	<h>Heydar Aliyev, the current Azerbaijani president, is thought to have been re-elected.</h>
</pair>
<pair id="1334" value="FALSE" task="MT">
	<t>The American president faces on Thursday a vote in the House of Representatives, and he may become the second president in the history of the United States voted to be removed by the House of Representatives.</t>
	<h>The president may be removed from the House of Representatives.</h>
</pair>
<pair id="1307" value="FALSE" task="MT">
	<t>The group owns a training camp in the Abyan mountains, and its membership is estimated at about 200 persons.</t>
	<h>The group trains it&apos;s 200 members in the Nuba mountains.</h>
</pair>
<pair id="1324" value="FALSE" task="MT">
	<t>Al-Koshah&apos;s events had surfaced after the British &quot;Sunday Telegraph&quot; newspaper published last October 25 an article in which it accused Egyptian police of &quot;crucifying and raping Copts.&quot;</t>
	<h>Was events Al Kusheh case emerged after the publication &quot; newspaper Sunday Telegraph &quot; the British on 25 last October writes an accused in which the Egyptian police &quot; with steel Copts and rape of their Families</h>
</pair>
<pair id="1300" value="TRUE" task="MT">
	<t>Although the report recognises that the African National Congress had no policy of torture, it cannot deny that the Congress did resort to mass torture during the 1980&apos;s.</t>
	<h>The ANC carried out torture during the 1980&apos;s.</h>
</pair>
<pair id="1263" value="TRUE" task="MT">
	<t>Speaking at the Red Sea resort of Sharm el-Sheikh, he said accusingly, that Christina Lamb, the British journalist responsible for the &quot;Sunday Telegraph&quot; article, is known very well by the Israelis.</t>
	<h>He accused the Israelis of knowing the British journalist very well.</h>
</pair>
<pair id="1189" value="TRUE" task="MT">
	<t>It was emphasized by the Truth and Reconciliation Commission that the African National Congress, which was in power at the time, &quot;seriously violated human rights&quot; as it struggled against the apartheid regime in South Africa.</t>
	<h>The Commission said that the African National Congress violated human rights.</h>
</pair>
<pair id="1218" value="FALSE" task="MT">
	<t>It should be mentioned that during the last legislative elections in August 1994, the ruling coalition in Syria, &quot;The Progressive National Front&quot;, gained 167 seats out of the 250 the congress is comprised of.</t>
	<h>The &quot;Rwandese Progressive Patriotic Front&quot; won 167 seats in the 1994 election.</h>
</pair>
<pair id="1236" value="FALSE" task="MT">
	<t>The hospital where the Jordanian monarch is being treated in Rochester (Minnesota) announced that the treatment of King Hussein, who is inflicted with cancer of the lymphatic glands, is nearing its end and will be finished within three or four weeks.</t>
	<h>The Queen of Jordan will be released from Rochester hospital, (Minnesota) within a month.</h>
</pair>
<pair id="1282" value="FALSE" task="MT">
	<t>Nick Parsons, an economic expert at &quot;Paribas Capital Markets&quot; company in London, said that &quot;this measure will decrease the difficulties that may accompany the start of dealing &quot;with the Euro&quot;, and added that &quot;the Euro will consequently become a strong and stable currency.&quot;</t>
	<h>Nick Zuniga, an economist in &quot;Kerry Group Ltd.&quot; in London, feels that the Euro will inevitably become strong.</h>
</pair>
<pair id="1240" value="TRUE" task="MT">
	<t>Before the opening of the Gaza airport, the Palestinian private government plane had been kept in Al Arish airport in Sinai, Egypt.</t>
	<h>Palestine&apos;s government jet used to be kept in Egypt.</h>
</pair>
<pair id="1275" value="TRUE" task="MT">
	<t>The spokesman for the rescue authorities, Linart Ohlin, said that the accident took place between 01:00 and dawn today, Friday (00:00 GMT) in a disco behind the theatre, where &quot;hundreds&quot; of young people were present.</t>
	<h>The fire happened in the early hours of Friday morning, and hundreds of young people were present.</h>
</pair>
<pair id="1356" value="FALSE" task="MT">
	<t>The President of South Africa, Nelson Mandela, announced today, Thursday, that he &quot;approves&quot; the Truth and Reconciliation Commission&apos;s report &quot;as is, despite all the gaps in it.&quot;</t>
	<h>An official source announced of South Africa Nelson Mandela today that its &quot;approves&quot; on the report the Truth and Reconciliation Commission &quot; as it with all the in which any gaps.</h>
</pair>
<pair id="1195" value="TRUE" task="MT">
	<t>Israeli Prime Minister Benjamin Netanyahu and Palestinian President Yasser Arafat began a four-day meeting at Wye plantation (Maryland) today, under the auspices of the United States, in an attempt to revive the peace process in the Middle East.</t>
	<h>There is a 4 day meeting about the peace process, at Wye Plantation (Maryland), between Benjamin Netanyahu, and Yasser Arafat.</h>
</pair>
<pair id="1163" value="TRUE" task="MT">
	<t>Iraqi Vice President Taha Yassin Ramadan announced today, Sunday, that Iraq refuses to back down from its decision to stop cooperating with disarmament inspectors, until its demands are met.</t>
	<h>Iraq announced that it will not cooperate with the inspectors.</h>
</pair>
<pair id="2093" value="FALSE" task="MT">
	<t>Astronomers said on Wednesday.</t>
	<h>Said to Wednesday the astronomers.</h>
</pair>
<pair id="1337" value="FALSE" task="MT">
	<t>Aliyev had proclaimed his win yesterday, Tuesday, asserting that he received the specified percentage, but his main rival demanded a second round, citing the many irregularities that were reported by international observers.</t>
	<h>Was Aliyev declared victory, since yesterday Tuesday assured access to the for in question, not to discount its main called for second round impurities the many Governments that the international.</h>
</pair>
<pair id="1288" value="TRUE" task="MT">
	<t>Supposedly, General Pinochet&apos;s lawyers, who consider his detention illegal, will appear before the Supreme Court in London in a legal battle to try to have him released.</t>
	<h>Lawyers of General Pinochet are to present their case to the London Supreme Court.</h>
</pair>
<pair id="1273" value="TRUE" task="MT">
	<t>&quot;Al Thawra&quot; affirmed that Lahoud &quot;will always have Syria and President Hafez Al Assad as backers and supporters who will give all they have to support Lebanon regardless of the sacrifices, that the Israeli threats will fail as others did before, and that no one can hamper the Lebanese president or impede his strides in his honorable national task.&quot;</t>
	<h>Lebanon may count on the support of Syria against Israel.</h>
</pair>
<pair id="1328" value="FALSE" task="MT">
	<t>Despite these differences, nothing prevents a Portuguese, for example, from buying a sandwich in front of the Eiffel Tower with an Euro coin bearing the Austrian flowers.</t>
	<h>In spite of those disparities it is none prevent Portuguese for example to purchase Basendwah of before tower to pieces cash flows from euro the flowers Austrian</h>
</pair>
<pair id="1290" value="TRUE" task="MT">
	<t>Other witnesses confirmed that rescue workers worked amidst a state of confusion in the initial stage. Dalako Salwati (19 years of age) said, &quot;Panic took hold.  Screaming was coming out of the disco where the fire broke out and people were running in all directions. Rescue workers worked to push people away from the scene in order to place the ladders.&quot;</t>
	<h>Describing the scene, Dalako Salwati (19) said that everybody was panic stricken.</h>
</pair>
<pair id="1214" value="TRUE" task="MT">
	<t>It is planned that by the end of the year 2001, France will have minted 7.6 billion Euro coins weighing 30 thousand tons or approximately four times the equivalent weight of the Eiffel Tower.</t>
	<h>According to plans, France should have minted 7.6 billion Euro coins before 2002.</h>
</pair>
<pair id="1322" value="FALSE" task="MT">
	<t>A diplomatic source reported that countries of the region informed Cohen that they reject resorting to force and support the diplomatic solution to make Iraq resume the process of disarmament.</t>
	<h>Cohen supports force in making Iraq disarm.</h>
</pair>
<pair id="1318" value="FALSE" task="MT">
	<t>The chief of the European Central Bank, Vim Duesenburg, had spoken two days ago about &quot;doubtless&quot; signs of growth slowdown, following the financial crises that shook Asia then the rest of the developing countries in the last 18 months.</t>
	<h>The Asian economic crash affected the Euro.</h>
</pair>
<pair id="1352" value="FALSE" task="MT">
	<t>In an address via state television on the occasion of the outbreak of the Liberation War on the first of November 1954, Zeroual said, &quot;I have decided to postpone the date of the elections to next April in order to allow every party the chance to prepare for this important national date.&quot;</t>
	<h>In his address against Transnational television a formal anniversary of war the PLO in the first of November $YEAR said Zeroual &quot; we have decided to postpone the date of the elections to next April so that for each party opportunity to prepare for the deadline national important</h>
</pair>
<pair id="1233" value="TRUE" task="MT">
	<t>Writer Samir Abdou described as regrettable the amount of &quot;intellectuals, artists and writers&quot; contesting the elections, especially compared to recent years, stating that their chances of success were greatly diminished by the high costs of an electorial campaign.</t>
	<h>Writer Samir Abdo regrets that there are few &quot;intellectuals&quot; among the contestants because of the high cost of the campaign.</h>
</pair>
<pair id="1284" value="TRUE" task="MT">
	<t>Economic experts were surprised by this coordinated reduction of interest rates; they were expecting, before the meetings of officials in the German Central Bank and French Central Bank today, that the two main central banks in the Euro countries would not reduce interest rates this week.</t>
	<h>Two main banks reduced their interest rates.</h>
</pair>
<pair id="2103" value="FALSE" task="MT">
	<t>Brussels says its sugar policy is legal and has warned that a ruling against it could hurt poorer developing countries, notably in Africa and the Caribbean, who also benefit from its subsidy system.</t>
	<h>Brussels says that its policy on the sugar is legal, but noticed that an opinion in his con could damage to the countries developing more poor men, specially in Africa and the Caribbean, that also benefit from the system of subsidies.</h>
</pair>
<pair id="1354" value="FALSE" task="MT">
	<t>Syrian voters began heading to the polling offices this morning, Monday, to elect a new People&apos;s Congress (Parliament), in which the ruling coalition is expected to win a majority of its seats.</t>
	<h>Started the electors Syrian this morning on Monday to offices the ballot to elect Council people ) Parliament ( new it is expected that wins the ruling coalition the majority of seats on it</h>
</pair>
<pair id="1276" value="TRUE" task="MT">
	<t>Three parties that enjoy the absolute majority, or 276 votes, inside the Parliament, which is the required majority to unseat the government, submitted these memoranda.</t>
	<h>The memoranda were submitted by the three parties who share the absolute majority, and have the power to topple the government.</h>
</pair>
<pair id="1208" value="TRUE" task="MT">
	<t>Azerbaijanis began voting this morning, Sunday, in the first round of the presidential elections, of which opinion polls are favoring current President Heydar Aliyev to win.</t>
	<h>Azerbaijanis are voting in the presidential elections, in which Heydar Aliyev is expected to be re-elected.</h>
</pair>
<pair id="1260" value="TRUE" task="MT">
	<t>When asked by some parties to complete his term, President Liamine Zeroual refused, saying that his decision to step down was a political one, and that he intended to go ahead with it.</t>
	<h>President Zeroual is to resign.</h>
</pair>
<pair id="1250" value="TRUE" task="MT">
	<t>On the other hand, Hilal affirmed that some voters were abroad or did not obtain their election cards, pointing to the occurrence of rare violations such as, for example, the desire of some voters to vote by using their identity cards.</t>
	<h>Hilal speculated that some of voters had not received voting passes, or had tried to use their id cards.</h>
</pair>
<pair id="1183" value="FALSE" task="MT">
	<t>Michael said that Pinochet came to Britain with a passport that does not require a visa, and it is likely that he may have presented, supported with evidence, medical reasons for requiring treatment and therefore, there was no reason for immigration authorities to prevent him from entering the country upon his arrival.</t>
	<h>Immigration authorities had grounds to prevent Pinochet from entering the country, as he had no visa or medical evidence.</h>
</pair>
<pair id="1342" value="FALSE" task="MT">
	<t>A new tally obtained from a security source showed that six people, including three Western tourists, were killed and seven others were wounded, including two tourists, in the attack that was carried out today, Tuesday, by Yemeni security forces on the kidnappers of 16 foreign tourists.</t>
	<h>Reported outcome new obtained from security source that six persons including three Western tourists killed and wounded seven others among them in the attack launched by the security forces Yemen today to kidnappers of 16 tourists foreigners</h>
</pair>
<pair id="1303" value="FALSE" task="MT">
	<t>He ended the seventh visit to a Gulf Arab state; he had earlier visited the Kingdom of Saudi Arabia, Kuwait, Qatar, Bahrain, Oman and the United Arab Emirates.</t>
	<h>The tour has already brought him to Jordan, Turkey and Egypt.</h>
</pair>
<pair id="1350" value="FALSE" task="MT">
	<t>These organizations demanded in a statement the formation of &quot;a commission to refer those responsible for (crimes of torture) to the appropriate judicial authorities, hold high-ranking officials who committed conspiracy accountable, and apologize to the people for the collective punishment, torture, material, physical and psychological damages inflicted upon them and compensate them.&quot;</t>
	<h>Called these organizations in his statement to form the Committee of those responsible for ) the Crimes of Torture ( to those judicial responsible and accountability senior officials who colluded to them and the provision of apologize to the people as their right of collective punishment, torture and physical and economic damage physical and psychological and compensation of age.</h>
</pair>
<pair id="1245" value="TRUE" task="MT">
	<t>The investigation also confirmed that during Pinochet&apos;s dictatorship, &quot;an armed entity was established that benefited from a military structure and a power takeover, in consolidating a terrorist regime for the purpose of implementing a plan to get rid of patriotic group elements, via involuntary relocations, kidnapping, torture and assassinations, and taking advantage of help from other countries, especially Argentina.</t>
	<h>During Pinochet&apos;s dictatorship, an armed organization committed murder and violent acts, and exploited countries like Argentina.</h>
</pair>
<pair id="1329" value="TRUE" task="MT">
	<t>The Euro banknotes, which will be in Europeans&apos; wallets in the year 2002, will not bear traditional images of famous people, but will bear geometrical drawings representing openness and communication.</t>
	<h>The Euro will be in use in 2002.</h>
</pair>
<pair id="1315" value="TRUE" task="MT">
	<t>The letter went on to say that the examinations, conducted after the course of treatment, were as positive as the doctors could have expected.</t>
	<h>The test results were positive.</h>
</pair>
<pair id="1280" value="TRUE" task="MT">
	<t>The government newspaper &quot;Tishrin&quot; said in a commentary that &quot;what is required from the new People&apos;s Congress is no less important than what was required from the previous congresses, and it may even exceed it in importance in view of the serious challenges facing the region in general and Syria in particular.&quot;</t>
	<h>The requirements of the new People&apos;s Congress are perhaps more significant than those of the previous congress, considering the very real challenges facing the country.</h>
</pair>
<pair id="1213" value="TRUE" task="MT">
	<t>In the tape, Yigit detailed his relationships with a Turkish Mafia boss jailed in France, named Alaattin Cakici.</t>
	<h>The details of the reationship between Yigit and a Turkish Mafia leader, Alaattin Cakici, who is currently serving a sentence in France, were disclosed on recording.</h>
</pair>
<pair id="1200" value="TRUE" task="MT">
	<t>The Iranian Islamic Republic&apos;s spiritual guide, Ayatollah Ali Khameni, strongly denounced the Palestinian Authority President Yasser Arafat today, Friday, for signing the Wye Plantation Accord with Israel and called him &quot;a traitor and a follower of the Zionists.&quot;</t>
	<h>Ayatollah Ali Khamenei, Iran&apos;s spiritual guide, called Yasser Arafat a &quot;Zionist&quot; for signing the Wye Plantation Agreement.</h>
</pair>
<pair id="1198" value="FALSE" task="MT">
	<t>A high-level Palestinian official announced today, Friday, that American President Bill Clinton gave the Israeli and Palestinian negotiators who are meeting at Wye Plantation (Maryland) until next Tuesday to reach &quot;an agreement.&quot;</t>
	<h>President Clinton gave the two parties until next March to reach an agreement.</h>
</pair>
<pair id="1339" value="FALSE" task="MT">
	<t>He said that &quot;fighting Mafia activities is a very difficult task, and it requires a determined government and a responsible opposition.&quot;</t>
	<h>He said that the government was determined to fight the Mafia.</h>
</pair>
<pair id="1351" value="FALSE" task="MT">
	<t>The statement also demanded that Interior Minister Habib Al-Adli explain the delay in &quot;conducting an investigation inside his ministry with the officers responsible for the Al-Koshah village events, despite the passage of three months since these crimes were committed.&quot;</t>
	<h>Also called the statement the Minister of the Interior Habib the just my to explain delays his report on &quot;an investigation within the Ministry with the officers responsible of events village Al Kusheh despite the passage three months prior to the commission of such offences.&quot;</h>
</pair>
<pair id="2096" value="FALSE" task="MT">
	<t>The ISM non-manufacturing index rose to 64.8 in July from 59.9 in June.</t>
	<h>The non-manufacturing index of the ISM raised 64.8 in July from 59.9 in June.</h>
</pair>
<pair id="1344" value="TRUE" task="MT">
	<t>In a letter to &quot;The Times&quot; newspaper, to be published in its issue for tomorrow, Thursday, Margaret Thatcher, who received Pinochet at her house two weeks ago, said that help extended by the &quot;Chilean Senator-for-life&quot; to the British people contributed to the shortening of the Falkland&apos;s War against Argentina in 1982, consequently saving the lives of a large number of Britons.</t>
	<h>Pinochet was a guest in Margaret Thatcher&apos;s home.</h>
</pair>
<pair id="1283" value="TRUE" task="MT">
	<t>The chief of the German Central Bank (Bundesbank), Hans Tietmeyer, justified this measure by citing the early signs of economic slowdown affecting the countries which will adopt the Euro.</t>
	<h>Hans Tietmeyer, head of the Bundesbank, used the economic slowdown as justification for the measures.</h>
</pair>
<pair id="1292" value="FALSE" task="MT">
	<t>Duesenburg assured the markets by saying that &quot;the Euro will be launched, at least as far as Europe is concerned, under the best economic conditions.</t>
	<h>Duesenburg confirmed that the Euro would only be launched in Europe.</h>
</pair>
<pair id="2109" value="FALSE" task="MT">
	<t>One of the Jordanian hostages said he had been released with three other Jordanian truck drivers.</t>
	<h>One of the Jordanian hostages said that it had been released other three Jordanian truck drivers.</h>
</pair>
<pair id="1274" value="TRUE" task="MT">
	<t>Swedish rescue authorities announced, in a new tally obtained by Agence France Presse, that at least 60 people, mostly young people, died in a blaze that broke out the Thursday night in a theatre in Gutenberg (south).</t>
	<h>60 people died in a fire in Sweden.</h>
</pair>
<pair id="1316" value="TRUE" task="MT">
	<t>He said amusingly, &quot;Torture used to happen before Christ&apos;s birth, but now it absolutely does not happen.&quot;</t>
	<h>He claimed that torture had not been employed since Biblical times.</h>
</pair>
<pair id="1317" value="FALSE" task="MT">
	<t>These parties are the True Path Party (rightist), which is led by Tansu Ciller, the Virtue Party (Islamist) and the Republican People&apos;s Party (socialist democratic), led by Deniz Baykal who withdrew his support for the government.</t>
	<h>The True Path Party, the Virtue Party and the Republican People&apos;s Party withdrew their support.</h>
</pair>
<pair id="1235" value="FALSE" task="MT">
	<t>Poet Maha Kanwat, the Progressive National Front&apos;s candidate, promised in an interview published by +Tishreen+ Newspaper that she &quot;will work, in the event of her win, to modernize the laws dealing with women, family and youths.&quot;</t>
	<h>In a poem published in &quot;Tishreen&quot; newspaper, Maha Kanwat, promised to fight for women&apos;s rights, should she win her seat.</h>
</pair>
<pair id="1313" value="TRUE" task="MT">
	<t>It is to be mentioned that the airport is capable of receiving 700 thousand passengers annually and receiving giant planes like the Boeing 747 model.</t>
	<h>The airport, with a projected annual passenger capacity of 700,000, will also be able to facilitate the Boeing 747.</h>
</pair>
<pair id="1251" value="TRUE" task="MT">
	<t>It asserted that &quot;within this framework, we draw your attention (People&apos;s Congress members) to Legislation 24 dealing with foreign currency circulation, which is no longer applicable and it has become one of the most significant obstacles to economic and investment activities.</t>
	<h>Article 24 is obsolete, and is hindering the economy.</h>
</pair>
<pair id="1330" value="TRUE" task="MT">
	<t>According to the official introduction on the Euro&apos;s web site, imaginary windows and doors representing the &quot;mysticism of openness and cooperation within the European Union appear on the front side of the banknotes.</t>
	<h>The bank notes will show pictures of windows and doors.</h>
</pair>
<pair id="1355" value="FALSE" task="MT">
	<t>Nearly 6.6 million Syrian voters obtained their election cards to participate in these elections, which are the seventh to be held since the ascent of President Hafez Al-Assad to power in 1970.</t>
	<h>Had received approximately $ $DECIMAL million voters Syrian passes are obtained their electoral to participate in these elections and is the seventh governing since the arrival of President Hafez al-Assad to power in $YEAR</h>
</pair>
<pair id="1261" value="TRUE" task="MT">
	<t>Zeroual proposed February 25 as elections date, but this date will not become final until after the agreement between all of the political partners, according to what was reported by the First Secretary of the Socialist Forces Front, Ahmed Djeddai.</t>
	<h>The election will be held on the 25th of February if all of the political partners agree.</h>
</pair>
<pair id="1338" value="TRUE" task="MT">
	<t>The Supreme Court was due to decide today, Wednesday, on the appeal filed by De Klerk for the purpose of omitting the accusatory paragraphs against him in the report, especially the paragraphs on his responsibility for bloody attacks that were carried out in the eighties against anti-apartheid organizations.</t>
	<h>De Klerk awaits the Supreme court decision regarding the omission of his name in the incriminating report.</h>
</pair>
<pair id="1311" value="TRUE" task="MT">
	<t>The American Consul-General in Jerusalem, John Hearst, and an high-level Israeli officer in military uniform were among the dignitaries.</t>
	<h>There were American and Israeli dignitaries present.</h>
</pair>
<pair id="1327" value="FALSE" task="MT">
	<t>Naji Al-Hudaithi, the former advisor at the Ministry of Information, was appointed Ambassador to Vienna and Iraq&apos;s Representative to the International Atomic Energy Agency.</t>
	<h>Appointed survivors the newly former adviser at the Ministry of Information Ambassador to Vienna and the representatives of Iraq to the the IAEA</h>
</pair>
<pair id="1168" value="TRUE" task="MT">
	<t>Ramadan told reporters in Baghdad that &quot;Iraq cannot deal positively with whoever represents the Security Council, unless there was a clear stance on the issue of lifting the blockade.</t>
	<h>Ramadan said that Iraq would cooperate when the UN considers lifting the embargo.</h>
</pair>
<pair id="1291" value="TRUE" task="MT">
	<t>Speaking to &quot;TV 4&quot; news, witness Jamal Fawwaz said that a stampede occurred when everybody fled the dance floor to the exits after the overhead lights had caught fire and fallen to the ground, causing the flames to spread.</t>
	<h>A stampede occurred when the flames spread.</h>
</pair>
<pair id="1231" value="FALSE" task="MT">
	<t>12 Britons, two American and two Australian tourists, who were taking a tour of Yemen, were kidnapped yesterday, at the hands of twenty armed men in the Abyan region.</t>
	<h>A dozen armed men abducted the tourists in Yemen.</h>
</pair>
<pair id="1253" value="TRUE" task="MT">
	<t>The Deputy Chairman of the Chamber of Commerce in Damascus, Flaha, said that since Act No. 10 was approved in 1991, foreign investment has increased dramatically, bringing $600 million into the economy.</t>
	<h>Flaha, the Deputy Chairman of the Chamber of Commerce in Damascus, said that Article 10 had greatly improved the economy.</h>
</pair>
<pair id="1347" value="FALSE" task="MT">
	<t>Sources close to Al-Takriti had confirmed in August 1995 that he dissented like Hussein Kamel Hassan, the Iraqi president&apos;s son-in-law, and his brother Saddam who fled to Jordan, but Barazan Al-Takriti denied these reports at the time.</t>
	<h>The sources close to Tikrit my stressed in $YEAR that it broke as General Hussein Kamel Hassan smelting the Iraqi president and his brother Saddam which Frei to Jordan, but Tikrit my denied these reports on time</h>
</pair>
<pair id="1302" value="FALSE" task="MT">
	<t>He gave assurances once again that he would work with his Secretary of State, Madeline Albright to &quot;do all they can&quot; to distance themselves from the proceedings.</t>
	<h>Clinton said that he and Madeleine Albright would do all they could the help reach an agreement.</h>
</pair>
<pair id="1308" value="FALSE" task="MT">
	<t>Newspapers said that every independent candidate spent between 200 thousand and 500 thousand dollars on his election campaign.</t>
	<h>Independent candidates must spend $50,000 on their election campaigns.</h>
</pair>
<pair id="1340" value="FALSE" task="MT">
	<t>The same source said that Cohen, who was received by the Prime Minister and Minister of Defense, Fayez Al-Tarawneh, will hold talks especially with Jordan&apos;s Crown Prince, Prince Al-Hassan Bin Talal, who represents King Hussein in running the country&apos;s affairs.</t>
	<h>Cohen met with Jordanian officials, including the King of Jordan.</h>
</pair>
<pair id="2106" value="FALSE" task="MT">
	<t>Oil prices fell from fresh 21-year highs on Wednesday.</t>
	<h>The prices of the crude one imposed Wednesday a record.</h>
</pair>
<pair id="1343" value="TRUE" task="MT">
	<t>An American diplomat pointed out that the Jordanian monarch presence in Wye Plantation can dispel the rumors about the deterioration of his health condition.</t>
	<h>King Hussein will go to the Wye Plantation.</h>
</pair>
<pair id="1194" value="FALSE" task="MT">
	<t>Finally, the Truth and Reconciliation Commission asked the African National Congress to accept its responsibilities for Winnie Madikizela-Mandela and her militia that bears the name &quot;the Mandela Football Club&quot; which planted fear in the black city of Soweto at the end of the eighties.</t>
	<h>The Commission requested that the ANC officially disregard it&apos;s affiliation to Winny Mandela and her militia; &quot;The Mandela Football Club&quot; which attacked Soweto in the 1980&apos;s.</h>
</pair>
<pair id="1258" value="TRUE" task="MT">
	<t>Prince Hassan disclosed the content of a letter he had received from the Jordanian monarch in which the latter affirms that &quot;the doctors at the Mayo Clinic and their colleagues in the United States are relieved by the test results, which conclude our stay here until a later date in the third month of next year, God willing.</t>
	<h>The Jordinian monarch sent a letter to Prince El Hassan, saying that doctors were satisfied with his results, and that he could go home until March.</h>
</pair>
<pair id="1249" value="FALSE" task="MT">
	<t>The process of counting the votes of the Syrian election has begun already. Voting opened yesterday, Monday, (at 00,14 local time 00,12 GMT )</t>
	<h>Voting started on Monday at 14:00, and the counting started as soon as the booths closed.</h>
</pair>
<pair id="1332" value="FALSE" task="MT">
	<t>They explained that President Arafat affirmed his determination to reach a comprehensive agreement and that Clinton promised him to make additional efforts in order to overcome the obstacles that hinder such an agreement.</t>
	<h>Indicated that President Arafat stressed its insistence on the comprehensive agreement and that Clinton its promise to additional efforts of for overcoming obstacles impede such agreement is</h>
</pair>
<pair id="2108" value="FALSE" task="MT">
	<t>U.S. gasoline futures fell 3.36 cents.</t>
	<h>The price to future of the gasoline lowered to 3.36 cents.</h>
</pair>
<pair id="1335" value="TRUE" task="MT">
	<t>Yet, he did not succeed in changing the position of Netanyahu, who again opted to appease the Israeli radical right, which threatens to bring down his government and rejects any concessions under the framework of the peace process.</t>
	<h>Netanyahu could be displaced by the radical right.</h>
</pair>
<pair id="1174" value="FALSE" task="MT">
	<t>On the other hand, 48% of those included in the poll think that Congress is not handling this case satisfactorily, but 53% of them believe that President Clinton deserves to be censored.</t>
	<h>48% of the poll say that Congress is unsatisfactory, and 53% believe that President Clinton deserves to be replaced.</h>
</pair>
<pair id="1278" value="TRUE" task="MT">
	<t>Syrian Interior Minister Mohammad Harba said in a statement reported by the &quot;SANA&quot; News Agency that &quot;the great interest in nomination for the People&apos;s Congress membership and the wide activity that accompanied it by the candidates, whether they were from the Progressive National Front or from the independent candidates, expressed the full maturity of the cause of democracy in our country.&quot;</t>
	<h>There was great interest in nomination for the Congress from all candidates.</h>
</pair>
<pair id="1348" value="FALSE" task="MT">
	<t>United Nations Secretary-General, Kofi Anan, left Tripoli this evening, Saturday, heading to Tunisia following closed talks for one-and-a-half hours with the Libyan leader, Colonel Moammar Al Kaddafy, in the Libyan Desert.</t>
	<h>Left the Secretary-General of the United Nations Kofi Anan evening Saturday Tripoli on his way to Tunisia after talks closed for one hour and a half hours with the Libyan leader Colonel Muammar Qaddafi in Western Sahara Libyan Arab Jamahiriya</h>
</pair>
<pair id="1266" value="TRUE" task="MT">
	<t>Mohammad Galal Abd Al-Kawi, author of the 15-episode series &quot;The Priest and the Sheikh&quot;, says in a conversation with Agence France Presse today, Sunday, that he wrote these episodes &quot;to respond to the biased campaigns in some Western media outlets, which are being directed by Jews, for the purpose of inciting subversion between Moslems and Copts.&quot;</t>
	<h>Mohammad Galal Abd Al-Kawi wrote the series, &quot;The Priest and the Sheikh,&quot; in retaliation to what he sees as Jewish propaganda of some Western media.</h>
</pair>
<pair id="1319" value="FALSE" task="MT">
	<t>The demonstrators were calling for a trial of the right-wing politician, and on seeing them, he gave them a rude gesture, and the police then had to stop four demonstrators who tried to chace the senator.</t>
	<h>Demonstrators gave the right-wing senator a rude gesture.</h>
</pair>
<pair id="1248" value="FALSE" task="MT">
	<t>Three British tourists and a fourth who is Australian were killed yesterday when Yemeni police stormed the location where the hostages were detained in order to free them from their kidnappers. Two other tourists were wounded.</t>
	<h>Yemeni police killed the hostage tourists yesterday when they raided the place where their kidnappers had been holding them.</h>
</pair>
<pair id="1270" value="TRUE" task="MT">
	<t>President Arnoldo Aleman conceeded that the death toll was approximately 4,000, and a spokesman for the Government, Gilberto Wing, admitted many people were missing, and that bodies were still being found in some isolated areas.</t>
	<h>Approximately 4,000 people are dead already, more bodies are still being found, and there are still many people missing.</h>
</pair>
<pair id="1267" value="FALSE" task="MT">
	<t>He said that the episodes also show &quot;the Copt&apos;s rejection of the British colonial power&apos;s attempts to incite sectarian subversion amidst the 1919 revolution, which was distinguished by the standing of Moslems and Copts on one side in the face of the colonial power.&quot;</t>
	<h>He shows that worked together to reject the British colonial power.</h>
</pair>
<pair id="1192" value="TRUE" task="MT">
	<t>The report listed 13 forms of maltreatment - including the so-called &quot;From Beirut&quot;, where the victim and is stripped and beaten with force while lying on the ground.</t>
	<h>One of the 13 forms of mistreatment is &quot;From Beirut&quot;, where the victim is beaten while naked on the floor.</h>
</pair>
<pair id="1166" value="TRUE" task="MT">
	<t>The Security Council, yesterday, &quot;unanimously&quot; condemned Iraq&apos;s decision to sever the relationship with the United Nations Special Commission in charge of disarming Iraqi weapons of mass destruction, and asked Baghdad &quot;to repeal its decision immediately and unconditionally.&quot;</t>
	<h>The Security Council wants Iraq to change its decision.</h>
</pair>
<pair id="2102" value="FALSE" task="MT">
	<t>Iowa has lost 26,000 manufacturing jobs since Bush took office.</t>
	<h>Iowa is lost.</h>
</pair>
<pair id="1336" value="FALSE" task="MT">
	<t>During his trip to the Middle East that took three days, Clinton made the first visit by an American president to the Palestinian Territories and participated in a three-way meeting with Israeli Prime Minister Benjamin Netanyahu and Palestinian President Yasser Arafat.</t>
	<h>During his trip to the east of the Middle which lasted three days , the Clinton to first visit to American President to the occupied Palestinian territories and participated in meeting tripartite cooperation with Israeli Prime Minister Benjamin Netanyahu and Palestinian President , Yasser Arafat</h>
</pair>
<pair id="1203" value="FALSE" task="MT">
	<t>Raymond Eddeh, one of the Lebanese Christian opposition leaders, considered today, that the election of the Commander of the Lebanese Army, General Emile Lahoud as President of the Lebanese Republic, would constitute &quot;a threat to democracy.&quot;</t>
	<h>Raymond Eddeh, the opposition leader in the Lebanon, said that Lahoud&apos;s election as President of Syira, constitutes a &quot;democratic threat.&quot;</h>
</pair>
<pair id="1312" value="TRUE" task="MT">
	<t>The plane will be prepared for President Arafat&apos;s flight to Paris on Wednesday, after he confirmed that he would allocate his first international trip, to France.</t>
	<h>Arafat will devote his first international trip to France.</h>
</pair>
<pair id="1268" value="TRUE" task="MT">
	<t>Pope Shnouda III, the Copts&apos; Patriarch, rejected this foreign interference in the affairs of the Copts of Egypt, stressing the solidarity between her Christians and Moslems by saying, &quot;We do not accept foreign interference in our internal affairs, which we are resolving quietly with officials in our country.&quot;</t>
	<h>Pope Shnouda III, asserted that the issues could be resolved peacefully without foreign interference, and that relations between the Christian and Moslem communities were good.</h>
</pair>
<pair id="1175" value="TRUE" task="MT">
	<t>The opinion poll was conducted on the sixth and seventh of October, and included a cross section of 861 adults with a margin of error estimated at 4%.</t>
	<h>The poll was carried out on the 6th and 7th of October.</h>
</pair>
<pair id="1987" value="TRUE" task="PP">
	<t>The girl was found in Drummondville earlier this month.</t>
	<h>The girl was discovered in Drummondville.</h>
</pair>
<pair id="1995" value="TRUE" task="PP">
	<t>5-year-old, family prepare for risky marrow transplant.</t>
	<h>5-year-old, family prepare for risky bone marrow transplant.</h>
</pair>
<pair id="1420" value="FALSE" task="PP">
	<t>The American ground forces clashed with the insurgents for hours.</t>
	<h>Insurgents slaughtered by American ground forces.</h>
</pair>
<pair id="1994" value="TRUE" task="PP">
	<t>French adventurer continues to row across the Atlantic.</t>
	<h>French adventurer continues to row across the Atlantic Ocean.</h>
</pair>
<pair id="507" value="TRUE" task="PP">
	<t>if you are at risk of heart problems, it is now recommended that you talk to your doctor about taking aspirin to prevent a first heart attack.</t>
	<h>Aspirin use lowers risk of heart disease.</h>
</pair>
<pair id="1979" value="FALSE" task="PP">
	<t>Rodriguez, a four-year NYPD officer, suffered burns to his legs and an eye injury in the explosion.</t>
	<h>Rodriguez died of burns to his legs.</h>
</pair>
<pair id="35" value="TRUE" task="PP">
	<t>Saudi Arabia, the biggest oil producer in the world, was once a supporter of Osama bin Laden and his associates who led attacks against the United States.</t>
	<h>Saudi Arabia is the world&apos;s biggest oil exporter.</h>
</pair>
<pair id="1957" value="FALSE" task="PP">
	<t>The version for the PC has essentially the same packaging as those for the big game consoles, but players have been complaining that it offers significantly less versatility when it comes to swinging through New York.</t>
	<h>Players have been complaining that it sells significantly less versatility when it comes to swinging through New York.</h>
</pair>
<pair id="1963" value="TRUE" task="PP">
	<t>A poster campaign urging people not to eat smelly foods on London&apos;s overcrowded and overheated underground system has sparked a diplomatic incident with Italy.</t>
	<h>A poster campaign calling for people not to eat smelly foods on London&apos;s overcrowded and overheated underground system has sparked a diplomatic incident with Italy.</h>
</pair>
<pair id="1955" value="TRUE" task="PP">
	<t>&quot;The Village&quot; from The Walt Disney Co. debuts in 3,730 theaters, or 863 more than its next closest rival, Denzel Washington thriller &quot;The Manchurian Candidate&quot; in 2,867 venues, according to box office tracker Exhibitor Relations Inc.</t>
	<h>&quot;The Village&quot; premiered in 3,730 theaters.</h>
</pair>
<pair id="1990" value="FALSE" task="PP">
	<t>Design problems would delay the release of mobile computer chipset dubbed Alviso until next year.</t>
	<h>Design problems would allow the release of mobile computer chipset dubbed Alviso until next year.</h>
</pair>
<pair id="1427" value="FALSE" task="PP">
	<t>Stephen Hawking, a chap who knows a bit about physics, admitted yesterday that he was wrong about what happens when matter is sucked into a black hole.</t>
	<h>Stephen Hawking lied about what happens when matter is sucked into a black hole.</h>
</pair>
<pair id="1441" value="FALSE" task="PP">
	<t>Frenchman Thomas Voeckler still leads the Tour de France by 22 seconds and other contenders have drifted away.</t>
	<h>Frenchman Thomas Voeckler provides data on the Tour de France.</h>
</pair>
<pair id="1984" value="FALSE" task="PP">
	<t>Those accounts were not officially confirmed by the Uzbek or American governments.</t>
	<h>The Uzbek or American governments confirmed those accounts.</h>
</pair>
<pair id="1967" value="TRUE" task="PP">
	<t>With the Colosseum and a swollen golden moon rising above it as a backdrop, Simon &amp; Garfunkel closed out the European leg of their Old Friends tour with hundreds of thousands of adoring fans stretched before them Saturday night.</t>
	<h>Simon &amp; Garfunkel finished off the European leg of their Old Friends tour.</h>
</pair>
<pair id="553" value="FALSE" task="PP">
	<t>North Korea said Friday the United States had put multilateral nuclear crisis talks in jeopardy by refusing to give up its hostile policy toward the communist state.</t>
	<h>North Korea threatened to develop a &quot;nuclear deterrent&quot; unless the United States ends its &quot;hostile policy&quot;.</h>
</pair>
<pair id="1992" value="FALSE" task="PP">
	<t>Profits nearly doubled to nearly $1.8 billion.</t>
	<h>Profits nearly tripled to nearly $1.8 billion.</h>
</pair>
<pair id="2049" value="TRUE" task="PP">
	<t>Five other soldiers have been ordered to face courts-martial.</t>
	<h>Five other soldiers have been demanded to face courts-martial.</h>
</pair>
<pair id="1962" value="FALSE" task="PP">
	<t>Ohio has lost thousands of manufacturing jobs, and the county&apos;s unemployment rate was 6.4 percent in June, compared with 5.6 percent nationally.</t>
	<h>Ohio has gained thousands of manufacturing jobs.</h>
</pair>
<pair id="1425" value="FALSE" task="PP">
	<t>Freed Iraqi hostage Angelo de la Cruz thanks President Arroyo for helping secure his release.</t>
	<h>Freed Iraqi hostage Angelo de la Cruz pays a visit to President Arroyo.</h>
</pair>
<pair id="1421" value="FALSE" task="PP">
	<t>The Gaza unrest prompted Ahmed Qurei, prime minister, to threaten to quit.</t>
	<h>The Gaza unrest spurred Ahmed Qurei into quitting.</h>
</pair>
<pair id="48" value="TRUE" task="PP">
	<t>Clinton is a very charismatic person.</t>
	<h>Clinton is articulate.</h>
</pair>
<pair id="1991" value="TRUE" task="PP">
	<t>Profits nearly doubled to nearly $1.8 billion.</t>
	<h>Profits grew to nearly $1.8 billion.</h>
</pair>
<pair id="1445" value="FALSE" task="PP">
	<t>Black holes can lose mass by radiating energy in the form of &quot;Hawking radiation&quot;.</t>
	<h>Black holes can regain some of their mass by radiating energy.</h>
</pair>
<pair id="539" value="FALSE" task="PP">
	<t>Council Member Michael Bush at large also voted against the pay hike, saying he felt that council members do not need more money.</t>
	<h>Michael Bush urged council members to not spend more money.</h>
</pair>
<pair id="1956" value="FALSE" task="PP">
	<t>&quot;The Village&quot; from The Walt Disney Co. debuts in 3,730 theaters, or 863 more than its next closest rival, Denzel Washington thriller &quot;The Manchurian Candidate&quot; in 2,867 venues, according to box office tracker Exhibitor Relations Inc.</t>
	<h>&quot;The Village&quot; filmed in 3,730 theaters.</h>
</pair>
<pair id="1447" value="TRUE" task="PP">
	<t>Researchers have found evidence that some people inherit a genetic makeup that makes them more prone to aggression and violence.</t>
	<h>Researchers have found that some people inherit a genetic makeup that makes them more inclined to aggression and violence.</h>
</pair>
<pair id="1969" value="TRUE" task="PP">
	<t>Rodriguez was originally hailed as a hero for steering people away from the bomb that went off in the station at W. 43rd St. and Eighth Ave. during his second-to-last day on the job.</t>
	<h>The bomb exploded in the station.</h>
</pair>
<pair id="1988" value="TRUE" task="PP">
	<t>The girl&apos;s mother and grandmother have been charged with conspiracy to commit murder.</t>
	<h>The girl&apos;s mother and grandmother face charges of conspiracy to commit murder.</h>
</pair>
<pair id="1981" value="FALSE" task="PP">
	<t>The bombers had not managed to enter the embassy compounds.</t>
	<h>The bombers entered the embassy compounds.</h>
</pair>
<pair id="1422" value="TRUE" task="PP">
	<t>The Gaza unrest prompted Ahmed Qurei, prime minister, to threaten to quit.</t>
	<h>The Gaza unrest triggered Ahmed Qurei&apos;s threat to quit.</h>
</pair>
<pair id="1961" value="TRUE" task="PP">
	<t>Vice President Dick Cheney told a crowd in Tuscon, Ariz., that the Bush team is &quot;doing everything in our power to defend against a terrorist attack on our homeland&quot; and repeated the theme later in New Mexico.</t>
	<h>Vice President Dick Cheney spoke to a crowd in Tuscon, Ariz.</h>
</pair>
<pair id="39" value="TRUE" task="PP">
	<t>Mr. Clinton received a hefty advance for the book, reportedly $10m, but he joked that by the time he finished the 937-page tome &quot;I was just about down to minimum wage&quot;.</t>
	<h>Bill Clinton received a reported $10 million advance.</h>
</pair>
<pair id="1954" value="FALSE" task="PP">
	<t>France on Saturday flew a planeload of United Nations aid into eastern Chad where French soldiers prepared to deploy from their base in Abeche toward the border with Sudan&apos;s Darfur region.</t>
	<h>France crashed a planeload of United Nations aid into eastern Chad.</h>
</pair>
<pair id="1442" value="FALSE" task="PP">
	<t>Frenchman Thomas Voeckler still leads the Tour de France by 22 seconds and other contenders have drifted away.</t>
	<h>Frenchman Thomas Voeckler pollutes the Tour de France.</h>
</pair>
<pair id="472" value="TRUE" task="PP">
	<t>Weekly numbers also showed that refinancing activity sailed to its highest level since January and jobless claims dropped to the lowest level since the recession began in January of 2001.</t>
	<h>Jobless claims fall to lowest level since January 2001.</h>
</pair>
<pair id="554" value="FALSE" task="PP">
	<t>U.N. weapons inspectors left Iraq the day before the invasion began in March, and the United States has expressed no interest in letting them return now that its troops control the country.</t>
	<h>U.N. weapons inspectors will go back to Iraq.</h>
</pair>
<pair id="1980" value="TRUE" task="PP">
	<t>Spanish authorities have blamed the Madrid attacks on Islamic dissidents acting in the name of al-Qaida.</t>
	<h>Spanish authorities attributed the Madrid attacks to Islamic dissidents.</h>
</pair>
<pair id="1960" value="FALSE" task="PP">
	<t>Bush returned to the White House late Saturday while his running mate was off campaigning in the West.</t>
	<h>Bush left the White House.</h>
</pair>
<pair id="473" value="TRUE" task="PP">
	<t>Jobless claims hit lowest level since early 2001.</t>
	<h>Jobless claims fell to lowest level since January 2001.</h>
</pair>
<pair id="1440" value="TRUE" task="PP">
	<t>The prosecutor told the court that the incident had caused &quot;distress&quot; to one of the children.</t>
	<h>The prosecutor told the court that &quot;distress&quot; in one of the children is ascribed to the incident.</h>
</pair>
<pair id="1964" value="FALSE" task="PP">
	<t>Under the avalanche of Italian outrage London Underground has apologized and agreed to withdraw the poster.</t>
	<h>London Underground opposed to withdraw the poster.</h>
</pair>
<pair id="1983" value="TRUE" task="PP">
	<t>News reports said that the blast had been triggered by a man wearing an explosive vest and that as many as three people had been killed.</t>
	<h>The blast had been set off by a man wearing an explosive vest.</h>
</pair>
<pair id="1968" value="TRUE" task="PP">
	<t>Rodriguez was being treated at Columbia Presbyterian for psychiatric evaluation.</t>
	<h>Rodriguez received treatment at Columbia Presbyterian.</h>
</pair>
<pair id="1424" value="FALSE" task="PP">
	<t>Mr Arafat&apos;s opponents still blame him for the mounting lawlessness in the Palestinian territories.</t>
	<h>Mr Arafat&apos;s opponents appealed to him to stop the mounting lawlessness in the Palestinian territories.</h>
</pair>
<pair id="1432" value="FALSE" task="PP">
	<t>The report faults intelligence agencies for a &quot;lack of imagination&quot; in not anticipating that al Qaeda could attack the United States using hijacked aircraft.</t>
	<h>The report backs intelligence agencies.</h>
</pair>
<pair id="1359" value="FALSE" task="PP">
	<t>Word that Allawi approved the attack was a clear attempt to show that the Iraqi government has taken full sovereignty from the Americans and has firm control, despite its deep reliance on the 160,000 foreign troops.</t>
	<h>The Iraqi government has stolen full sovereignty from the Americans.</h>
</pair>
<pair id="1996" value="TRUE" task="PP">
	<t>Iraqi militants abduct 2 Turks in Iraq.</t>
	<h>Iraqi militants kidnap 2 Turks in Iraq.</h>
</pair>
<pair id="1423" value="TRUE" task="PP">
	<t>Mr Arafat&apos;s opponents still blame him for the mounting lawlessness in the Palestinian territories.</t>
	<h>Mr Arafat&apos;s opponents accuse him of being responsible for the mounting lawlessness in the Palestinian territories.</h>
</pair>
<pair id="1982" value="FALSE" task="PP">
	<t>It was not clear whether the attack was carried out by a suicide bomber.</t>
	<h>The attack was carried out by a suicide bomber.</h>
</pair>
<pair id="1595" value="TRUE" task="QA">
	<t>In 1884, with Ireland under the rule of the British Crown, a group of Irish nationalists met in County Galway to establish an organization for Irish athletes, the Gaelic Athletic Association (GAA).</t>
	<h>The GAA was set up in Co. Galway.</h>
</pair>
<pair id="2029" value="FALSE" task="QA">
	<t>Allen &amp; Overy has a leading practice in both France and Europe and the firm&apos;s partners devoted to capital markets work in Paris are principally Dan Lauder and Francois Poudelet.</t>
	<h>Paris is the capital of France.</h>
</pair>
<pair id="2035" value="FALSE" task="QA">
	<t>Bush, who was a pitcher on his freshman year baseball team at Yale University, is shown here with Texas baseball legend, pitcher Nolan Ryan.</t>
	<h>Bush purchased a small interest in the Yale University baseball team.</h>
</pair>
<pair id="1531" value="FALSE" task="QA">
	<t>Built by the Caliph al-Walid (r. 705-715), of the Umayyad dynasty, El-Aksa is one of the largest and most important mosques in the Muslim world, and the earliest in Palestine.</t>
	<h>The Al Aqsa Mosque is in Jerusalem.</h>
</pair>
<pair id="1521" value="TRUE" task="QA">
	<t>On 2 February 1990, at the opening of Parliament, he declared that apartheid had failed and that the bans on political parties, including the ANC, were to be lifted.</t>
	<h>Apartheid in South Africa was abolished in 1990.</h>
</pair>
<pair id="1480" value="TRUE" task="QA">
	<t>Names in the News After Sweden swept three tennis matches to capture the Davis Cup, Yevgeny Kafelnikov restored a little Russian pride by defeating Stefan Edberg, 4-6, 6-4, 6-0, in Moscow.</t>
	<h>Sweden won the Davis Cup.</h>
</pair>
<pair id="2038" value="FALSE" task="QA">
	<t>A cross between Nicole Kidman and Sarah Jessica Parker would sound pretty good to most men, I believe.</t>
	<h>Nicole Kidman is married to Sarah Jessica Parker.</h>
</pair>
<pair id="2040" value="FALSE" task="QA">
	<t>Stjepan Mesic was the first Croatian president to deliver a public address at Harvard.</t>
	<h>Stjepan Mesic was the first Croatian president.</h>
</pair>
<pair id="2039" value="FALSE" task="QA">
	<t>The Ploce mayor Josko Damic spoke of the first Croatian president.</t>
	<h>Josko Damic was the first Croatian president.</h>
</pair>
<pair id="1504" value="FALSE" task="QA">
	<t>Morris has been working to develop independent filmmakers and was especially buoyed by the recent Cannes Film Festival where &quot;Pulp Fiction&quot; -- with director Quentin Tarantino and actors Willis and John Travolta, all Morris clients -- was the big winner.</t>
	<h>Quentin Tarantino&apos;s film, &quot;Pulp Fiction&quot; won Best Director at the Cannes Film Festival.</h>
</pair>
<pair id="1512" value="TRUE" task="QA">
	<t>Lisa Marie was aware of the pressures of being Elvis Presley&apos;s daughter, so she didn&apos;t exactly pursue songwriting that seriously.</t>
	<h>Lisa Marie Presley&apos;s father was Elvis Presley.</h>
</pair>
<pair id="1572" value="TRUE" task="QA">
	<t>Several months after the Taliban&apos;s defeat, Afghanistan presents MSF and other aid agencies with a new opportunity to provide health care for the female population of the conservative Islamic state.</t>
	<h>The Taliban was an Afgan organisation.</h>
</pair>
<pair id="1451" value="TRUE" task="QA">
	<t>Bosnian Serb leader Radovan Karadzic has repeatedly boasted that American troops would be sent home in body bags if they intervened.</t>
	<h>Radovan Karadzic is the leader of the Bosnian Serbs.</h>
</pair>
<pair id="1498" value="FALSE" task="QA">
	<t>If Russia is excluded from NATO membership while Poland and Hungary are on the path to becoming NATO allies, how can Moscow avoid the conclusion that a renewed and enlarged NATO retains its traditional objective of confronting Russia?</t>
	<h>Moscow is the capital of Russia.</h>
</pair>
<pair id="1566" value="TRUE" task="QA">
	<t>Jorma joined Nokia in 1985 and held a variety of key management positions before taking the helm in 1992</t>
	<h>Jorma Ollila is the CEO of Nokia.</h>
</pair>
<pair id="1468" value="TRUE" task="QA">
	<t>Jerusalem, now controlled by Israel, is considered a holy city by Jews, Muslims and Christians.</t>
	<h>Jerusalem is a Holy City for Jews, Christians and Muslims.</h>
</pair>
<pair id="1541" value="TRUE" task="QA">
	<t>On February 21, 1994, agents from the Federal Bureau of Investigation (FBI) arrested a 52-year old employee of the Central Intelligence Agency (CIA), Aldrich Hazen Ames, outside his Arlington, Virginia residence, on charges of conspiracy to commit espionage on behalf of Russia and the former Soviet Union.</t>
	<h>Aldrich H. Ames was accused of spying for the Russians.</h>
</pair>
<pair id="1508" value="TRUE" task="QA">
	<t>Why doesn&apos;t Hitler revise Mein Kampf?</t>
	<h>Hitler wrote Mein Kampf.</h>
</pair>
<pair id="2041" value="FALSE" task="QA">
	<t>&quot;If there is anything I want to do before I die,&quot; Nixon told Time in 1970, &quot;it is to visit China.&quot;</t>
	<h>Nixon visited China in 1970.</h>
</pair>
<pair id="1550" value="TRUE" task="QA">
	<t>In 1998, the General Assembly of the Nippon Sei Ko Kai (Anglican Church in Japan) voted to accept female priests.</t>
	<h>The Anglican church in Japan approved the ordination of women.</h>
</pair>
<pair id="2079" value="FALSE" task="QA">
	<t>US presence puts Qatar in a delicate spot.</t>
	<h>Qatar is located in a delicate spot.</h>
</pair>
<pair id="1525" value="TRUE" task="QA">
	<t>There are currently estimated to be somewhere between 60-100 million landmines in the ground worldwide, this remains a rough estimate since few accurate records were kept when mines were deployed.</t>
	<h>There are about 100 million landmines in the world.</h>
</pair>
<pair id="1573" value="TRUE" task="QA">
	<t>A volunteer army was led into Dublin by rebel Padraig Pearse, poet, schoolteacher and Republican leader and seized control of the General Post Office and other strategic locations nearby.</t>
	<h>Padraig Pearse led a rebellion in Dublin.</h>
</pair>
<pair id="1582" value="FALSE" task="QA">
	<t>Habyarimana was killed in a plane crash along with the president of Burundi on April 6, 1994.</t>
	<h>Habyarimana was murdered.</h>
</pair>
<pair id="1561" value="TRUE" task="QA">
	<t>Marilyn Monroe&apos;s last film, The Misfits, had already been in release for 16 months before her death on August 5, 1962, although her costar Clark Gable had died three months before the film&apos;s premiere in February 1961, giving that film a reputation as a multi-jinxed project.</t>
	<h>Marilyn Monroe starred alongside Clark Gable in &quot;The Misfits&quot;.</h>
</pair>
<pair id="2047" value="FALSE" task="QA">
	<t>German film about Turkish immigrants won the Golden Bear best film award at the Berlin Film Festival on Saturday and South Africa&apos;s Charlize Theron (news) won a Silver Bear best actress award for her role in &quot;Monster.&quot;</t>
	<h>&quot;Monster&quot; won the Golden Bear in the Berlin Film Festival.</h>
</pair>
<pair id="1588" value="TRUE" task="QA">
	<t>Unterweger was found guilty of nine murders despite there being little evidence to prove it beyond doubt, and was found hanging from his cell roof less than 24 hours after being sentenced to life for a second time.</t>
	<h>Unterweger committed suicide.</h>
</pair>
<pair id="1559" value="TRUE" task="QA">
	<t>Working with fellow Canadians Charles Best and James Collip, Banting determined that insulin was the key to treating diabetes.</t>
	<h>Banting conducted research of diabetes.</h>
</pair>
<pair id="2088" value="FALSE" task="QA">
	<t>Princess Diana and Prince Charles divorced in 1996 after 15 years of marriage.</t>
	<h>Princess Diana and Prince Charles got married in 1996.</h>
</pair>
<pair id="1540" value="TRUE" task="QA">
	<t>Ulysses was launched in 1990 on a five-year mission to study the sun.</t>
	<h>The Ulysses mission started in 1990.</h>
</pair>
<pair id="1533" value="TRUE" task="QA">
	<t>In Japan, organized crime and criminals come under the general heading of Yakuza.</t>
	<h>The Yakuza is the Japanese mafia.</h>
</pair>
<pair id="1483" value="TRUE" task="QA">
	<t>The measures require Vietnamese organizations to channel the hard currency they earn through banks rather than holding it in cash, and for most cash payments to be made in dong.</t>
	<h>The currency of Vietnam is the dong.</h>
</pair>
<pair id="1542" value="TRUE" task="QA">
	<t>Delimited by the stark severity of the mausoleum, the expansive facade of the world-famous GUM department store, and the exuberant colors of St. Basil&apos;s Cathedral, Red Square is, and deserves to be, the requisite first stop for any visitor to Moscow.</t>
	<h>The Red Square is in Moscow.</h>
</pair>
<pair id="1597" value="TRUE" task="QA">
	<t>Nelson Mandela&apos;s Long Walk to Freedom began as scraps of paper, buried under the floor of his prison cell.</t>
	<h>Nelson Mandela&apos;s autobiography is called &quot;The Long Walk to Freedom&quot;.</h>
</pair>
<pair id="1476" value="TRUE" task="QA">
	<t>Chechnya is Russia&apos;s Haiti -- a mountainous, ethnic enclave half the Caribbean nation&apos;s size but more dangerous.</t>
	<h>Haiti is in the Caribbean.</h>
</pair>
<pair id="1589" value="FALSE" task="QA">
	<t>In 1895, Captain Alfred Dreyfus, a Jewish Officer in the French Army, was wrongly found Guilty of Treason and sentenced to Military Degradation and Life Imprisonment on Devil&apos;s Island a former leper colony off the North-East coast of South America, near the Equator.</t>
	<h>Devil&apos;s Island is part of French Guyana.</h>
</pair>
<pair id="2030" value="FALSE" task="QA">
	<t>Lyon is actually the gastronomic capital of France.</t>
	<h>Lyon is the capital of France.</h>
</pair>
<pair id="1461" value="TRUE" task="QA">
	<t>On screens instead is a stab at the kind of thriller/romance combination that Alfred Hitchcock turned out in treats like &quot;North by Northwest.&quot;</t>
	<h>Alfred Hitchcock directed &quot;North by Northwest.&quot;</h>
</pair>
<pair id="1586" value="TRUE" task="QA">
	<t>The Republic of Yemen is an Arab, Islamic and independent sovereign state whose integrity is inviolable, and no part of which may be ceded.</t>
	<h>The national language of Yemen is Arabic.</h>
</pair>
<pair id="1551" value="FALSE" task="QA">
	<t>&quot;Caracas&quot; is the word used by the aboriginal tribes which lived on the north coastal regions of the earlier Venezuela, for named an autochthonous kind of a plant called &quot;Amaranth&quot; in another places of the World.</t>
	<h>Caracas is the capital of Venezuela.</h>
</pair>
<pair id="2071" value="FALSE" task="QA">
	<t>Currently about a quarter of the country&apos;s two million people live in Ulan Bator.</t>
	<h>The population of Ulan Bator is two million people.</h>
</pair>
<pair id="605" value="TRUE" task="QA">
	<t>According to the Encyclopedia Britannica, Indonesia is the largest archipelagic nation in the world, consisting of 13,670 islands.</t>
	<h>13,670 islands make up Indonesia.</h>
</pair>
<pair id="1556" value="TRUE" task="QA">
	<t>Founder and owner of the Tamla-Motown family record labels, Berry Gordy, Jr., established Motown Records as one of the most important independent labels in the early &apos;60s.</t>
	<h>Berry Gordy Jr. started Mowtown Records.</h>
</pair>
<pair id="1539" value="FALSE" task="QA">
	<t>Since early 1992 Ulysses has been monitoring the stream of stardust flowing through our Solar System.</t>
	<h>Ulysses was launched to study the Sun.</h>
</pair>
<pair id="1555" value="TRUE" task="QA">
	<t>From Via del Tritone we enter Via della Stamperia, which leads to the Trevi Fountain, certainly the most famous and spectacular fountain in Rome, made even more famous by the night-time wading of Anita Ekberg in Federico Fellini&apos;s film &quot;La dolce vita&apos;.</t>
	<h>The Trevi Fountain is in Rome.</h>
</pair>
<pair id="1536" value="FALSE" task="QA">
	<t>Each year, 26,000 people are killed or mutilated by landmines of which 8,000 are children</t>
	<h>10,000 people are killed by landmines every year.</h>
</pair>
<pair id="2028" value="FALSE" task="QA">
	<t>Besancon is the capital of France&apos;s watch and clock-making industry and of high precision engineering.</t>
	<h>Besancon is the capital of France.</h>
</pair>
<pair id="610" value="TRUE" task="QA">
	<t>More than 1000 servicemen died in the battle for the Falklands, most of them Argentine. Argentina still lays claim to the islands, which it calls the Malvinas, and President Carlos Menem regularly vows to recover them by 2000.</t>
	<h>The Argentinian name for the Falklands is Malvinas.</h>
</pair>
<pair id="645" value="FALSE" task="QA">
	<t>U.S. forces have disarmed Haitian paramilitaries, removed heavy weapons from the Haitian army, restored electric power to two cities, seized control of the country&apos;s radio and television broadcasting facilities, allowed the Haitian Parliament to reopen and restored the mayor of Port-au-Prince to his office -- &quot;in less than three weeks,&quot; Clinton noted.</t>
	<h>Port-au-Prince is the capital of Haiti.</h>
</pair>
<pair id="1538" value="TRUE" task="QA">
	<t>Dividing the Northside of Dublin from the Southside, the Liffey is spanned by road bridges.</t>
	<h>The Liffey flows through Dublin.</h>
</pair>
<pair id="1548" value="TRUE" task="QA">
	<t>The Buddha was born Siddhartha Gautama, a prince of the Sakya tribe of Nepal, in approximately 566 BC.</t>
	<h>The Buddha is Nepalese.</h>
</pair>
<pair id="1501" value="FALSE" task="QA">
	<t>Surveying clean streets blessedly free of cars one morning this week, Fulvio Milone, a longtime newspaper correspondent based in Naples, says nobody expects the G-7 overhaul to be the opening salvo in a social revolution.</t>
	<h>The G7 summit was held in Naples.</h>
</pair>
<pair id="1482" value="FALSE" task="QA">
	<t>The Commission on the Future of the Bretton Woods Institutions, headed by former Federal Reserve Chairman Paul A. Volcker, says in a study coinciding with the 50th anniversary of the International Monetary Fund and World Bank that the two institutions need basic changes.</t>
	<h>The WB and the IMF were created at the Bretton Woods conference.</h>
</pair>
<pair id="1557" value="TRUE" task="QA">
	<t>Sixteen years after the Detroit native began selling pieces of what was once America&apos;s biggest black-owned enterprise, Gordy announced a deal Wednesday that gives EMI Music Publishing ownership of Motown&apos;s 15,000 compositions.</t>
	<h>EMI acquired Mowtown records.</h>
</pair>
<pair id="1524" value="FALSE" task="QA">
	<t>The discovery of emissions of radiations from heavier elements like Uranium by Henry Bequerel in 1896, is known as radioactivity.</t>
	<h>Pierre and Marie Curie discovered radioactivity.</h>
</pair>
<pair id="1575" value="TRUE" task="QA">
	<t>Taslima Nasrin spent two months in hiding in Bangladesh, where Muslim fundamentalists were infuriated by a newspaper article that quoted her as urging a revision of the Koran, the Islamic holy book.</t>
	<h>Muslims follow the Koran.</h>
</pair>
<pair id="1593" value="TRUE" task="QA">
	<t>In early 1991 a referendum resulted in a large majority favouring secession from the USSR, and on 21 August, two days after a coup attempt against Gorbachev in Moscow, Latvia declared full independence.</t>
	<h>Latvia gained independence in 1991.</h>
</pair>
<pair id="1596" value="TRUE" task="QA">
	<t>The key to a blue moon is having in the air lots of particles slightly wider than the wavelength of red light (0.7 micron)--and no other sizes present.</t>
	<h>A blue moon is caused by particles in the air.</h>
</pair>
<pair id="2042" value="FALSE" task="QA">
	<t>In July and October, 1971, Dr. Henry Kissinger, national security advisor to the president of the United States, twice visited China in secret to pave the way for the visit by President Richard Nixon.</t>
	<h>Nixon visited China in 1971.</h>
</pair>
<pair id="2048" value="FALSE" task="QA">
	<t>&quot;Finding Forrester&quot; is among 24 films competing for the Berlin Film Festival&apos;s top Golden Bear prize for best movie awarded on the closing day, along with the Silver Bear award for best actor.</t>
	<h>&quot;Finding Forrester&quot; won the Golden Bear in the Berlin Film Festival</h>
</pair>
<pair id="2043" value="FALSE" task="QA">
	<t>In February 2002, President George Bush visited China to mark the 30th anniversary of Nixon&apos;s historic trip.</t>
	<h>Nixon visited China in February 2002.</h>
</pair>
<pair id="656" value="TRUE" task="QA">
	<t>The Chernobyl nuclear-power plant is in Ukraine, but the reactor that exploded during the night of April 26, 1986, is only 10 miles from the Belarusian border.</t>
	<h>The Chernobyl disaster took place on the 26th of April, 1986.</h>
</pair>
<pair id="1487" value="TRUE" task="QA">
	<t>Michael Herman, spokesman for the Euskirchen prosecutor&apos;s office, said, &quot;As far as I know, this is the first time anything like this has happened in a German court.&quot;</t>
	<h>Euskirchen is in Germany.</h>
</pair>
<pair id="2076" value="FALSE" task="QA">
	<t>Eleven more moons found orbiting Jupiter.</t>
	<h>Jupiter has Eleven moons.</h>
</pair>
<pair id="1590" value="FALSE" task="QA">
	<t>After officials repeatedly refused to release thirteen members of the Red Brigades on trial in Turin, Moro was murdered in or near Rome on May 9, 1978.</t>
	<h>Aldo Moro was murdered by the Red Brigade.</h>
</pair>
<pair id="2037" value="FALSE" task="QA">
	<t>It&apos;s a lesson that George Bush learned from his mother, Barbara, a fiercely territorial woman who never forgets a slight, and from his father, former president George H.W. Bush.</t>
	<h>Barbara is the father of George Bush.</h>
</pair>
<pair id="1520" value="TRUE" task="QA">
	<t>At year-end 1997 the death penalty was authorized by the statutes of 38 States and by Federal statute.</t>
	<h>38 American states have the daeth penalty.</h>
</pair>
<pair id="1569" value="TRUE" task="QA">
	<t>Zimmermann&apos;s appointment represents a surprising twist in the search to find a successor to Goetz Friedrich, whose 20-year stint at the helm of the Deutsche Oper comes to an end in 2001.</t>
	<h>Goetz Friedrich was the director of the Deutsche Oper.</h>
</pair>
<pair id="2058" value="FALSE" task="QA">
	<t>EuroDisney is located only 20 miles from Paris and you can get to Fontainebleau in about an hour by train.</t>
	<h>EuroDisney is located in Paris.</h>
</pair>
<pair id="1546" value="TRUE" task="QA">
	<t>That agreement created the international group opposing the Triple Alliance-France, Great Britain, and Russia had formed the Triple Entente.</t>
	<h>France, Russia and Britain signed the Triple Entente.</h>
</pair>
<pair id="1563" value="TRUE" task="QA">
	<t>In the 1970s Paisley, sometimes affectionately known as &apos;Big Ian&apos;, established the most successful and longest lasting of his political movements, the Democratic Unionist Party which soon won seats at local council, province, national and European level.</t>
	<h>Ian Paisley is a member of the DUP.</h>
</pair>
<pair id="634" value="TRUE" task="QA">
	<t>Under unprecedented public pressure, the museum has drastically altered its original plans for its exhibit marking the 50th anniversary of the Enola Gay&apos;s only mission: the dropping of the first atomic bomb on Hiroshima, Japan, on Aug. 6, 1945.</t>
	<h>The first atomic bomb exploded in Hiroshima.</h>
</pair>
<pair id="2082" value="FALSE" task="QA">
	<t>Microsoft was established in Italy in 1985.</t>
	<h>Microsoft was established in 1985.</h>
</pair>
<pair id="2054" value="FALSE" task="QA">
	<t>The $100,000 award, to be presented to Taylor in May by the president of Israel, is one of six given annually by the Israel-based Wolf Foundation.</t>
	<h>May is the president of Israel.</h>
</pair>
<pair id="2033" value="FALSE" task="QA">
	<t>The Eiffel tower is in the Capital of France.</t>
	<h>Eiffel is the capital of France.</h>
</pair>
<pair id="1503" value="TRUE" task="QA">
	<t>The recognition means that Iraq has abandoned its traditional claim to Kuwait, a claim that Hussein invoked as his excuse for invading the small emirate in 1990 and precipitating the Persian Gulf War that ended with his defeat.</t>
	<h>The Iraqi invasion of Kuwait took place in 1990.</h>
</pair>
<pair id="1562" value="FALSE" task="QA">
	<t>&quot;Look!&quot; Turner shouts, pulling back the curtain in his new office to show off his perfect view of the giant red CNN logo that identifies his former headquarters.</t>
	<h>Ted Turner founded the CNN news channel.</h>
</pair>
<pair id="604" value="TRUE" task="QA">
	<t>The ceiling now on legal immigration from Cuba is 27,845 a year, but only about 3,000 Cubans a year have been able to meet the stiff U.S. visa requirements.</t>
	<h>27,845 Cubans are allowed to immigrate to the United States each year.</h>
</pair>
<pair id="2055" value="FALSE" task="QA">
	<t>The fact that Einstein was invited to be the president of Israel is critical to an accurate understanding of one of the greatest individuals in modern history.</t>
	<h>Einstein is the president of Israel.</h>
</pair>
<pair id="1470" value="TRUE" task="QA">
	<t>The official state opening on May 6 of the $14.82-billion project will go on as planned, and Eurotunnel said it is working to start up services soon after that deadline.</t>
	<h>The Eurotunnel was inaugurated in May.</h>
</pair>
<pair id="2056" value="FALSE" task="QA">
	<t>And it&apos;s very important, I think Secretary Powell will understand, it&apos;s important to hear from President Katsav, to hear how he reads the Israeli public mood with respect to ongoing battles with the Palestinians, or with respect to, for instance, trust with the Palestinian Authority, trust in the possibility of dealing with Yasser Arafat.</t>
	<h>Yasser Arafat is the president of Israel.</h>
</pair>
<pair id="1576" value="TRUE" task="QA">
	<t>Ms. Nasrin is being hosted by the Swedish branch of PEN, which had invited her to visit last spring, according to the Swedish news agency TT.</t>
	<h>Taslima Nasrin is staying in Sweden.</h>
</pair>
<pair id="1581" value="TRUE" task="QA">
	<t>The oddest thing about the UAE&apos;s population is that only 500,000 of the 2 million people living in the country are UAE citizens; the rest are expatriates from other Gulf countries, and from Pakistan, Iran and India.</t>
	<h>The population of the UAE is 2 million.</h>
</pair>
<pair id="1529" value="TRUE" task="QA">
	<t>During El Nino (bottom panel of the schematic diagram), the trade winds relax in the central and western Pacific leading to a depression of the thermocline in the eastern Pacific, and an elevation of the thermocline in the west.</t>
	<h>El Nino occurs in the Pacific.</h>
</pair>
<pair id="621" value="TRUE" task="QA">
	<t>Although Honecker led the Communist East German state between 1971 and 1989, he will be remembered most for what he did long before -- building the Berlin Wall.</t>
	<h>Erich Honeker built the Berlin Wall.</h>
</pair>
<pair id="1578" value="TRUE" task="QA">
	<t>Four-fifths of the UAE is desert, yet it is a country of contrasting landscapes, from awe-inspiring dunes to rich oases, precipitous rocky mountains to fertile plains.</t>
	<h>The majority of the UAE is desert.</h>
</pair>
<pair id="1479" value="FALSE" task="QA">
	<t>In fact, the Smashing Pumpkins -- who were bumped into the headline slot after Nirvana pulled out of the tour shortly before Kurt Cobain&apos;s suicide -- have far exceeded expectations.</t>
	<h>Kurt Cobain was the singer and head of Nirvana.</h>
</pair>
<pair id="1552" value="FALSE" task="QA">
	<t>In 1996, Shaq became a free agent and accepted a $120 million dollar offer from the LA Lakers.</t>
	<h>Shaquille O Neal plays for the Orlando Magic.</h>
</pair>
<pair id="2032" value="FALSE" task="QA">
	<t>France&apos;s Gastronomic Capital is Much, Much More.</t>
	<h>Much is the capital of France.</h>
</pair>
<pair id="1554" value="FALSE" task="QA">
	<t>Meeting in Moscow with IAEA Director General Mohamed ElBaradei 29 June, Russian President Vladimir Putin lauded the Agency&apos;s work in expressing his country&apos;s continuing and full support.</t>
	<h>Hans Blix is the Director General of IAEA.</h>
</pair>
<pair id="2053" value="FALSE" task="QA">
	<t>On December 21, 1970, Elvis Presley paid a visit to President Richard M. Nixon at the White House in Washington, D.C.</t>
	<h>Elvis Presley died on December 21, 1970.</h>
</pair>
<pair id="1560" value="TRUE" task="QA">
	<t>The technological triumph known as GPS - the Global Positioning System of satellite-based navigation - was incubated in the mind of Ivan Getting.</t>
	<h>Ivan Getting invented the GPS.</h>
</pair>
<pair id="1553" value="TRUE" task="QA">
	<t>It has access to the Caribbean Sea at the Gulf of Uraba in the northwesternmost part of the department, while in central Antioquia two ranges of the Colombian Andeas meet.</t>
	<h>Antioquia is in Colombia.</h>
</pair>
<pair id="2036" value="FALSE" task="QA">
	<t>The father of Nick Berg, the American beheaded in Iraq, directly blamed George Bush and Defense Secretary Donald Rumsfeld on Thursday for his son&apos;s death.</t>
	<h>Nick Berg is the father of George Bush.</h>
</pair>
<pair id="2070" value="FALSE" task="QA">
	<t>The Queen of Holland is now owned by Robert Mouawad.</t>
	<h>Robert Mouawad is the Queen of Holland.</h>
</pair>
<pair id="1516" value="FALSE" task="QA">
	<t>The Cyrillic alphabet achieved its current form in 1708 during the reign of Peter the Great.</t>
	<h>The Cyrillic alphabet was introduced in 863.</h>
</pair>
<pair id="2077" value="FALSE" task="QA">
	<t>They are made from the dust of four of Jupiter&apos;s tiniest moons.</t>
	<h>Jupiter has four moons.</h>
</pair>
<pair id="1591" value="TRUE" task="QA">
	<t>De La Rue is the world&apos;s largest commercial security printer and papermaker, involved in the production of over 150 national currencies and a wide range of security documents such as travellers cheques and vouchers.</t>
	<h>De La Rue makes much of the world&apos;s money.</h>
</pair>
<pair id="1568" value="FALSE" task="QA">
	<t>After an unparalleled succession of tragic operas, Verdi rounded off his operatic career with a comedy.</t>
	<h>Verdi wrote mainly comedies.</h>
</pair>
<pair id="1485" value="FALSE" task="QA">
	<t>At present the UK&apos;s birth rate (England&apos;s is not dropping quite so clearly as Scotland&apos;s) sits in the middle of the European range -- with Italy, Spain, and Germany with the lowest rates and Ireland&apos;s showing the most rapid fall.</t>
	<h>Ireland has the highest European birth rate.</h>
</pair>
<pair id="2034" value="FALSE" task="QA">
	<t>The regional capital is Clermont Ferrand, and the small city of Le Puy, with its historic churches perched on volcanic pinnacles, is one of the most surprising cities in France.</t>
	<h>Clermont Ferrand is the capital of France.</h>
</pair>
<pair id="1530" value="FALSE" task="QA">
	<t>The Amish began as a small faith group that split-off from the Swiss Mennonites during the late 17th century.</t>
	<h>The Amish are descendants of the Swiss Anabaptists of 16th-Century Europe.</h>
</pair>
<pair id="644" value="FALSE" task="QA">
	<t>This autumn, the people of Ust-Usa watched helplessly as thousands of tons of oil began oozing into the vast watery network that flows from the desecrated oil fields of Usinsk into the Pechora, then 450 miles north through the tundra to the Barents Sea.</t>
	<h>A huge methane deposit has been located in the Barents Sea.</h>
</pair>
<pair id="1469" value="FALSE" task="QA">
	<t>The official state opening on May 6 of the $14.82-billion project will go on as planned, and Eurotunnel said it is working to start up services soon after that deadline.</t>
	<h>The Eurotunnel cost 10 thousand million pounds.</h>
</pair>
<pair id="1537" value="TRUE" task="QA">
	<t>The roads and paths, forests and pastures of an estimated 70 countries around the world have been made treacherous by landmines.</t>
	<h>Up to 70 countries are effected by landmines.</h>
</pair>
<pair id="1549" value="FALSE" task="QA">
	<t>Wasn&apos;t it after the women&apos;s conference in Nairobi ten years ago that the world focused for the first time on the crisis of domestic violence?</t>
	<h>The World Conference on Women took place in Beijing.</h>
</pair>
<pair id="1472" value="TRUE" task="QA">
	<t>Since the beginning of this year, pork, the most important meat in the Chinese diet, has jumped to 7.28 yuan (86 cents) a pound, up from 4.55 yuan (54 cents).</t>
	<h>The Chinese currency is called yuan.</h>
</pair>
<pair id="2073" value="FALSE" task="QA">
	<t>The establishment of full Communist control in Hungary in the summer of 1948 and the blockade of the Western sector of Berlin confirmed Western suspicions and contributed to the formation of NATO.</t>
	<h>Communist control in Hungary ended in 1948.</h>
</pair>
<pair id="1594" value="TRUE" task="QA">
	<t>On October 6, 1973, Yom Kippur, the holiest day in the Jewish calendar, Egypt and Syria opened a coordinated surprise attack against Israel.</t>
	<h>The Yom Kippur war was in 1973.</h>
</pair>
<pair id="1506" value="FALSE" task="QA">
	<t>The time period in concern is from early 1944 to 1945, and the topic being the Kamikaze pilots, and the region of research was within Japan, mainly Kyushu.</t>
	<h>Japanese suicide pilots are called kamikaze pilots.</h>
</pair>
<pair id="2074" value="FALSE" task="QA">
	<t>In Hungary the decisive moment, portending the end of the democratic prelude to Communist dictatorship, came in February 1947.</t>
	<h>Communist control in Hungary ended in 1947.</h>
</pair>
<pair id="1462" value="FALSE" task="QA">
	<t>Los Angeles poet and fiction writer Charles Bukowski, who died of leukemia on March 9 at the age of 73, managed to create a life worthy of his face.</t>
	<h>Charles Bukowski died of pneumonia.</h>
</pair>
<pair id="1532" value="TRUE" task="QA">
	<t>Saint Laurent struck out on his own in 1961, opening his own fashion house where he created haute couture for socialites and celebrities.</t>
	<h>Yves Saint Laurent is a fashion designer.</h>
</pair>
<pair id="1509" value="FALSE" task="QA">
	<t>Washington was re-elected president in 1792, and the following year the most divisive crisis arising out of the personal and political conflicts within his cabinet occurred--over the issue of American neutrality during the war between England and France.</t>
	<h>George Washington was the first president of America.</h>
</pair>
<pair id="1584" value="TRUE" task="QA">
	<t>Although a Roscommon man by birth, born in Rooskey in 1932, Albert &quot;The Slasher&quot; Reynolds will forever be a Longford man by association.</t>
	<h>Albert Reynolds was born in Co. Roscommon.</h>
</pair>
<pair id="1481" value="TRUE" task="QA">
	<t>Dan Shaughnessy in the Boston Globe on why the defending NBA champion Houston Rockets don&apos;t get more respect: &quot;There&apos;s year-round heat and humidity, an airport about 100 miles from downtown and the building with the most sports tradition is Elvin Hayes&apos; car dealership.&quot;</t>
	<h>The Houston Rockets won the NBA Championships.</h>
</pair>
<pair id="1488" value="FALSE" task="QA">
	<t>Lennon&apos;s introduction from Jurgen&apos;s book sums things up reasonably well: &quot;Jurgen Vollmer was the first photographer to capture the beauty and the spirit of the Beatles&quot;.</t>
	<h>John Lennon belonged to the Beatles.</h>
</pair>
<pair id="2045" value="FALSE" task="QA">
	<t>Mrs. Lane, who has been a Director since 1989, is Special Assistant to the Board of Trustees and to the President of Stanford University.</t>
	<h>Mrs. Lane is the president of Stanford University.</h>
</pair>
<pair id="1475" value="TRUE" task="QA">
	<t>The people who gave Yeltsin a solid majority in his presidential run in 1991 now accord him a 19% approval rating -- his lowest ever -- according to a recent national poll.</t>
	<h>Yeltsin came to power in 1991.</h>
</pair>
<pair id="1522" value="FALSE" task="QA">
	<t>Released on 11 February 1990, Mandela plunged wholeheartedly into his life&apos;s work, striving to attain the goals he and others had set out almost four decades earlier.</t>
	<h>Nelson Mandela served 27 years of imprisonment.</h>
</pair>
<pair id="1577" value="TRUE" task="QA">
	<t>The Bangladesh Government has banned the latest novel by feminist writer, Taslima Nasreen on the grounds that its contents might hurt the existing social system and religious sentiments of the people.</t>
	<h>Nasreen&apos;s novel was banned for religious reasons.</h>
</pair>
<pair id="618" value="TRUE" task="QA">
	<t>It is perhaps no surprise, then, that the chasm between east and west Germans is as wide as it was before the heady, history days of November, 1989, when they were no longer divided by cement and electrified wire.</t>
	<h>The reunification of East and West Germany took place in 1989.</h>
</pair>
<pair id="1502" value="TRUE" task="QA">
	<t>The Venice Film Festival opened Thursday with a dispute over a celebrity judge threatening to steal the limelight from Oliver Stone, whose &quot;Natural Born Killers&quot; is favored to win the Golden Lion Award.</t>
	<h>The &quot;Golden Lion&quot; is awarded at the Venice Film Festival.</h>
</pair>
<pair id="1507" value="FALSE" task="QA">
	<t>The Hitler Historical Museum is a non-biased, non-profit museum devoted to the study and preservation of the world history related to Adolf Hitler and the National Socialist Party.</t>
	<h>Hitler belonged to the Nazi party.</h>
</pair>
<pair id="1510" value="TRUE" task="QA">
	<t>Mystified by the sudden disappearance of Commander John Strangways, their agent in Jamaica, the British Secret Service sends for agent Bond.</t>
	<h>James Bond is an agent for the British Secret Service.</h>
</pair>
<pair id="1500" value="FALSE" task="QA">
	<t>Over the long haul, Washington is waiting for death to come to Kim Il Sung -- the 82-year-old North Korean dictator, known to his countrymen as the Great Leader, who has been the country&apos;s unchallenged power since before the 1953 Korean War armistice.</t>
	<h>Kim Il Sung died at the age of 82.</h>
</pair>
<pair id="1565" value="TRUE" task="QA">
	<t>For German fans, Schumacher is their country&apos;s first - and long-overdue - World Champion, following along 33 years after the aristocratic Count Wolfgang von Trips was killed of the wheel of his Ferrari in the Italian Gp just as he seemed poised to grasp the title crown.</t>
	<h>Michael Schumacher is from Germany.</h>
</pair>
<pair id="2031" value="FALSE" task="QA">
	<t>Lyon acclaims itself to be the gastronomic capital of France.</t>
	<h>Lyon is the capital of France.</h>
</pair>
<pair id="1547" value="FALSE" task="QA">
	<t>Mahayana Buddhism (sometimes called Northern Buddhism) is largely found in China, Japan, Korea, Tibet and Mongolia.</t>
	<h>Buddhism is practiced in Thailand.</h>
</pair>
<pair id="1585" value="TRUE" task="QA">
	<t>During his time in office, Albert Reynolds, side by side with then English Prime Minister John Major, brokered the first real hope for peace in the North; something for which all the people on this Island should be eternally grateful to him.</t>
	<h>Albert Reynolds signed a peace agreement with John Major.</h>
</pair>
<pair id="1091" value="TRUE" task="RC">
	<t>The hostage-takers -- who have identified themselves as members of the Khaled Bin Al-Walid Squadrons, part of the Islamic Army of Iraq -- had issued several deadlines for its demands to be met, only to shift them.</t>
	<h>The Khaled Bin Al-Walid Squadrons are part of the Islamic Army of Iraq.</h>
</pair>
<pair id="164" value="TRUE" task="RC">
	<t>AOL has more than 33 million paying customers.</t>
	<h>33 million customers pay to use AOL.</h>
</pair>
<pair id="910" value="FALSE" task="RC">
	<t>Administration officials say President George W. Bush has narrowed his field of candidates for CIA director to at least two people, just two weeks after outgoing director George Tenet announced his departure.</t>
	<h>President Bush announced his departure.</h>
</pair>
<pair id="1824" value="FALSE" task="RC">
	<t>Israel captured the Gaza Strip and West Bank in the 1967 Mideast war.</t>
	<h>The Gaza Strip and West Bank were captured by Israel in the 1976 war.</h>
</pair>
<pair id="1011" value="FALSE" task="RC">
	<t>Further surprises were revealed in the spacecraft&apos;s photographs of a hazy orange Titan -- the largest of Saturn&apos;s 31 moons, about the size of the planet Mercury.</t>
	<h>Titan is about the size of the planet Mars.</h>
</pair>
<pair id="2125" value="FALSE" task="RC">
	<t>Fighters loyal to Moqtada al-Sadr shot down a U.S. helicopter Thursday in the holy city of Najaf.</t>
	<h>A U.S. helicopter flew loyalists of Moqtada al-Sadr.</h>
</pair>
<pair id="1004" value="FALSE" task="RC">
	<t>Infertile women are vital for successful child-rearing despite being unable to produce children themselves.</t>
	<h>Infertile women are able to produce children.</h>
</pair>
<pair id="1042" value="FALSE" task="RC">
	<t>A 30-year-old man has been killed in a shark attack at a surfing beach near Perth in West Australia where he was surfing with four other people.</t>
	<h>One man was killed and four wounded in a shark attack in West Australia.</h>
</pair>
<pair id="337" value="FALSE" task="RC">
	<t>The centre-right European People&apos;s Party (EPP), the largest group in the European Parliament, has warned that it will reject the Taoiseach, Berni Ahern, if he is nominated as the next president of the European Commission.</t>
	<h>The Taoiseach is the president of The European Commission.</h>
</pair>
<pair id="1827" value="FALSE" task="RC">
	<t>Four French detainees who were held more than two years by U.S. authorities at Guantanamo Bay returned home Tuesday.</t>
	<h>The U.S. detained four frenchmen for almost three years at Guantanamo Bay.</h>
</pair>
<pair id="914" value="FALSE" task="RC">
	<t>The pair had originally planned to leave from the American hatch in Nasa spacesuits.</t>
	<h>The pair left from America.</h>
</pair>
<pair id="1044" value="TRUE" task="RC">
	<t>The death last year of an 84-year-old man killed while swimming in an Australian canal was one of only four fatal shark attacks around the world in 2003.</t>
	<h>An 84-year-old man was killed by a shark in 2003.</h>
</pair>
<pair id="985" value="TRUE" task="RC">
	<t>Cool, humid weather Sunday helped slow the advance of a fire that caused the evacuation of hundreds of homes and businesses in Alaska&apos;s Interior.</t>
	<h>Cool, humid weather can slow the advance of fire.</h>
</pair>
<pair id="1074" value="TRUE" task="RC">
	<t>Twenty-five British police officers are recovering after a day of skirmishes in Belfast, Northern Ireland.</t>
	<h>Belfast is in Ireland.</h>
</pair>
<pair id="1093" value="TRUE" task="RC">
	<t>A suicide car bomber detonated early Wednesday near the Green Zone in central Baghdad, killing 10 Iraqis -- seven civilians and three National Guard members.</t>
	<h>The Green Zone is in central Baghdad.</h>
</pair>
<pair id="1065" value="TRUE" task="RC">
	<t>The fires also threatened the Mount Graham International Observatory, home of some of the world&apos;s most advanced telescopes.</t>
	<h>Some of the world&apos;s most advanced telescopes are housed at the Mount Graham International Observatory.</h>
</pair>
<pair id="1833" value="FALSE" task="RC">
	<t>More than 200 North Koreans flew into South Korea on Wednesday, the second day of a secretive operation that has spirited refugees from the communist North from an unidentified Southeast Asian country.</t>
	<h>North Korean&apos;s communist refugees fled to an unidentified Southeast Asian country.</h>
</pair>
<pair id="981" value="FALSE" task="RC">
	<t>Vice President Dick Cheney&apos;s personal doctor was battling an addiction to prescription drugs four years ago.</t>
	<h>Dick Cheney was addicted to prescription drugs.</h>
</pair>
<pair id="1840" value="FALSE" task="RC">
	<t>China will start scouring high schools for its potential first woman astronaut next year, following a suggestion from the country&apos;s leading women&apos;s group.</t>
	<h>China&apos;s first female astronaut will take off next year.</h>
</pair>
<pair id="1017" value="TRUE" task="RC">
	<t>The centuries-old Pamplona fiesta in honor of St. Fermin draws thousands of fans from around the world for a week of frenzied late night drinking and early morning running with the bulls.</t>
	<h>The Pamplona fiesta has been celebrated for centuries.</h>
</pair>
<pair id="1841" value="FALSE" task="RC">
	<t>Scientists have taken a big step toward developing an earlier, safer and simple test that could help prevent perhaps 175,000 premature births in the United States each year.</t>
	<h>There are about 175,000 premature births in the United States each year.</h>
</pair>
<pair id="993" value="FALSE" task="RC">
	<t>Wal-Mart Stores has asked a US federal appeals court to review a judge&apos;s order approving class-action status for a sex-discrimination lawsuit.</t>
	<h>Wal-Mart stores are filing a lawsuit against the US federal appeals court.</h>
</pair>
<pair id="1053" value="TRUE" task="RC">
	<t>Five schoolchildren who were headed to a picnic in a bus were wounded in crossfire between Indian soldiers and suspected rebels who attacked an army convoy on a highway outside Srinagar.</t>
	<h>An army convoy was attacked by rebels on a highway outside of Srinagar.</h>
</pair>
<pair id="986" value="FALSE" task="RC">
	<t>U.S. oil prices approached $40 as they rose to a five-week peak on Wednesday.</t>
	<h>Oil prices decreased over the last five weeks.</h>
</pair>
<pair id="1111" value="FALSE" task="RC">
	<t>Every year, 1.2 million people in America have a new or repeat heart attack.</t>
	<h>1.2 million Americans die of heart attacks every year.</h>
</pair>
<pair id="1066" value="TRUE" task="RC">
	<t>The biggest fires on Mount Graham, the lightning-sparked Nuttall and Gibson fires, had joined but were 55 percent contained Sunday, firefighters said.</t>
	<h>The Nuttall and Gibson fires were caused by lightning.</h>
</pair>
<pair id="979" value="FALSE" task="RC">
	<t>President Bush returned to the Mountain State to celebrate Independence Day, telling a spirited crowd yesterday that on its 228th birthday the nation is &quot;moving forward with confidence and strength.&quot;</t>
	<h>President Bush does not celebrate Independence Day.</h>
</pair>
<pair id="994" value="FALSE" task="RC">
	<t>Mr. Conway, Iamgold&apos;s chief executive officer, said the vote would be close.</t>
	<h>Iamgold is Conway&apos;s chief executive officer.</h>
</pair>
<pair id="1046" value="TRUE" task="RC">
	<t>Saudi Arabia follows a strict interpretation of Islam under which people convicted of drug trafficking, murder, rape and armed robbery are executed by beheading, which is carried out in public with a sword.</t>
	<h>Murderers are beheaded in Saudi Arabia.</h>
</pair>
<pair id="1142" value="TRUE" task="RC">
	<t>Whooping cough, or pertussis, is a highly contagious bacterial infection characterized by violent coughing fits, gasps for air that resemble &quot;whoop&quot; sounds, and vomiting.</t>
	<h>Whooping cough is also called pertussis.</h>
</pair>
<pair id="142" value="TRUE" task="RC">
	<t>British and Iranian officials resumed discussions Thursday on the release of eight British navy personnel held in Iran earlier this week.</t>
	<h>Eight British navy personnel are being held in Iran.</h>
</pair>
<pair id="1060" value="TRUE" task="RC">
	<t>Freixo also denied that Silva was the peacemaker, saying negotiations were concluded when Silva was sent in by Rio de Janeiro state Gov. Rosinha Matheus, who also is an Evangelical Christian.</t>
	<h>Rosinha Matheus is an Evangelical Christian.</h>
</pair>
<pair id="166" value="TRUE" task="RC">
	<t>The controversy-racked oil giant Shell has named a new head of finance in an effort to calm nervous shareholders.</t>
	<h>Shell is an oil giant.</h>
</pair>
<pair id="1839" value="FALSE" task="RC">
	<t>Doctors Without Borders has 80 foreign workers and 1,400 local staff members working in 13 provinces in Afghanistan.</t>
	<h>There are 13 provinces in Afghanistan.</h>
</pair>
<pair id="328" value="TRUE" task="RC">
	<t>The SPD got just 21.5% of the vote in the European Parliament elections, while the conservative opposition parties polled 44.5%.</t>
	<h>The SPD got less votes than the opposition in the European election.</h>
</pair>
<pair id="1073" value="TRUE" task="RC">
	<t>A crowd of Catholic hardliners attacked the officers after yesterday&apos;s parades by the Orange Order, the major Protestant brotherhood.</t>
	<h>The Orange Order is a major Protestant brotherhood.</h>
</pair>
<pair id="1082" value="TRUE" task="RC">
	<t>The tests cover seven subject areas and are given annually.</t>
	<h>The tests are given once a year.</h>
</pair>
<pair id="978" value="TRUE" task="RC">
	<t>President Bush returned to the Mountain State to celebrate Independence Day, telling a spirited crowd yesterday that on its 228th birthday the nation is &quot;moving forward with confidence and strength.&quot;</t>
	<h>The U.S. is 228 years old.</h>
</pair>
<pair id="1132" value="TRUE" task="RC">
	<t>Chris de Burgh, the Irish songwriter responsible for The Lady in Red, a song that has accompanied an untold number of wedding first dances, yesterday paid almost &#163;30,000 for the creature that exploded from the actor John Hurt in the science-fiction classic Alien.</t>
	<h>Chris de Burgh bought the creature that exploded from the actor John Hurt in the science-fiction classic Alien for nearly &#163;30,000.</h>
</pair>
<pair id="1143" value="TRUE" task="RC">
	<t>Whooping cough, or pertussis, is a highly contagious bacterial infection characterized by violent coughing fits, gasps for air that resemble &quot;whoop&quot; sounds, and vomiting.</t>
	<h>One of whooping cough&apos;s symptoms is vomiting.</h>
</pair>
<pair id="2126" value="FALSE" task="RC">
	<t>One person was also killed and four wounded when a mortar round hit a hospital.</t>
	<h>A hospital containing four wounded people killed one when a mortar hit.</h>
</pair>
<pair id="174" value="TRUE" task="RC">
	<t>However, witnesses said some of the black-clad gunmen who attacked a police station and government buildings in Baquba, 60 km (40 miles) northwest of Baghdad, proclaimed loyalty to Zarqawi and wore yellow headbands linking them to his group.</t>
	<h>Some of the gunmen showed loyalty to Zarqawi&apos;s group.</h>
</pair>
<pair id="330" value="FALSE" task="RC">
	<t>German Chancellor Schroeder has presided over three years of almost zero growth in the economy and an unemployment rate that has remained stubbornly above four million people.</t>
	<h>In the last three years the German economy has grown considerably.</h>
</pair>
<pair id="1137" value="TRUE" task="RC">
	<t>A virus similar to that causing breast cancer in mice may play a role in causing breast cancer in women, suggesting that not only cancerogens are responsible for the disease.</t>
	<h>Breast cancer in mice is caused by a virus.</h>
</pair>
<pair id="1007" value="TRUE" task="RC">
	<t>Tests on animals showed they could get through the stomach wall and the thin membrane surrounding the stomach called the peritoneum to repair the intestines, liver, pancreas, gall bladder and uterus.</t>
	<h>The thin membrane surrounding the stomach is called the peritoneum.</h>
</pair>
<pair id="1129" value="TRUE" task="RC">
	<t>The strikingly realistic image was etched into the soft limestone roof a Nottinghamshire cave by a paleolithic artist around 13,000 years ago.</t>
	<h>The paleolithic era was around 13,000 years ago.</h>
</pair>
<pair id="1087" value="TRUE" task="RC">
	<t>The Philippines has begun pulling its troops out of Iraq, a move seemingly being made to satisfy demands by kidnappers of a Filipino hostage.</t>
	<h>Filipino soldiers are leaving Iraq.</h>
</pair>
<pair id="1061" value="FALSE" task="RC">
	<t>A former petty thief who converted and founded his own church, Silva is a devoted jailhouse preacher who claims to have ended 11 prison rebellions in recent years.</t>
	<h>Silva was once a murderer.</h>
</pair>
<pair id="909" value="FALSE" task="RC">
	<t>Television news crews in helicopters recorded the early morning car chase that ended in Compton shortly before 6 a.m. Wednesday when half a dozen LAPD officers chased a black man who ran from a stolen Toyota Camry.</t>
	<h>Television news crews chased LAPD officers who ran from a stolen Toyota Camry.</h>
</pair>
<pair id="915" value="FALSE" task="RC">
	<t>Microsoft said later this summer it will upgrade its free Hotmail accounts from 2MB storage to 250MB.</t>
	<h>Later this summer, Microsoft will be charging $250 for its Hotmail accounts.</h>
</pair>
<pair id="996" value="TRUE" task="RC">
	<t>Mr. Conway, Iamgold&apos;s chief executive officer, said the vote would be close.</t>
	<h>Mr. Conway is Iamgold&apos;s chief executive officer.</h>
</pair>
<pair id="2179" value="FALSE" task="RC">
	<t>An ambulance crew responding to an anonymous call found a 3-week-old baby girl in a rundown house Monday, two days after she was snatched from her mother at a Melbourne shopping mall.</t>
	<h>A baby girl bought an ambulance at a Melbourne shopping mall.</h>
</pair>
<pair id="1078" value="FALSE" task="RC">
	<t>Most Americans are familiar with the Food Guide Pyramid-- but a lot of people don&apos;t understand how to use it.</t>
	<h>Most Americans have not heard of the Food Guide Pyramid.</h>
</pair>
<pair id="1016" value="FALSE" task="RC">
	<t>The centuries-old Pamplona fiesta in honor of St. Fermin draws thousands of fans from around the world for a week of frenzied late night drinking and early morning running with the bulls.</t>
	<h>St. Fermin draws thousands of fans.</h>
</pair>
<pair id="1103" value="FALSE" task="RC">
	<t>Since the last AIDS conference in Barcelona in 2002 generated optimism about the availability of new antiretroviral drugs, 6 million people have died of AIDS and 10 million people have become newly infected.</t>
	<h>10 million people have died of AIDS since 2002.</h>
</pair>
<pair id="219" value="TRUE" task="RC">
	<t>Canadian wireless technology licensing company Wi-LAN has begun legal action against Cisco, alleging the networking giant&apos;s Linksys and Aironet products are making use of its intellectual property without permission.</t>
	<h>Wi-LAN sues Cisco.</h>
</pair>
<pair id="1112" value="TRUE" task="RC">
	<t>Every year, 1.2 million people in America have a new or repeat heart attack.</t>
	<h>Every year, 1.2 million Americans have a heart attack.</h>
</pair>
<pair id="1844" value="FALSE" task="RC">
	<t>The number of sexually transmitted infections 708,083 was 4 percent higher than in 2002, but Britain&apos;s Health Protection Agency said the pace of the increase appears to be slowing.</t>
	<h>In 2002 708,083 sexually transmitted infections were reported.</h>
</pair>
<pair id="1831" value="FALSE" task="RC">
	<t>In further violence, two Iraqis suspected of trying to bomb a pipeline in the country&apos;s oil-rich north and a Kirkuk policeman were killed Wednesday.</t>
	<h>The country&apos;s oil-rich north and a Kirkuk policeman were killed Wednesday.</h>
</pair>
<pair id="1013" value="FALSE" task="RC">
	<t>The spacecraft&apos;s photographs show a methane cloud &quot;the size of Italy,&quot; several crisscrossing linear features, and a huge circular area that could be a crater the size of Western Europe.</t>
	<h>The spacecraft&apos;s photographs show a methane cloud the size of Western Europe.</h>
</pair>
<pair id="1834" value="FALSE" task="RC">
	<t>The new arrivals followed a similar number that reached South Korea on Tuesday, the biggest single batch ever among the thousands that have fled famine and repression in their isolated homeland since the late 1990s.</t>
	<h>Thousands have fled South Korea.</h>
</pair>
<pair id="1121" value="TRUE" task="RC">
	<t>Continuing its buying spree, IBM said Wednesday that it plans to acquire Alphablox, a Mountain View, Calif.-based analytics software company.</t>
	<h>IBM plans to buy Alphablox.</h>
</pair>
<pair id="236" value="TRUE" task="RC">
	<t>Yasir Arafat has agreed to appoint a longtime loyalist as interior minister to take charge of the country&apos;s security.</t>
	<h>Yasir Arafat nominated a loyalist as interior minister.</h>
</pair>
<pair id="1055" value="FALSE" task="RC">
	<t>About 85 percent of Danes belong to the state Evangelical Lutheran Church, though just 5 percent attend church services regularly.</t>
	<h>85 percent of Danes attend church services regularly.</h>
</pair>
<pair id="920" value="TRUE" task="RC">
	<t>The Arab news network says militants killed Army Specialist Keith Maupin of Batavia, Ohio, by shooting him.</t>
	<h>Keith Maupin was murdered.</h>
</pair>
<pair id="1021" value="TRUE" task="RC">
	<t>Sunday&apos;s election results demonstrated just how far the pendulum of public opinion has swung away from faith in Koizumi&apos;s promise to bolster the Japanese economy and make the political system more transparent and responsive to the peoples&apos; needs.</t>
	<h>Koizumi promised to bolster the Japanese economy.</h>
</pair>
<pair id="2134" value="FALSE" task="RC">
	<t>Authorities spent about seven hours at the mosque and two houses, seizing numerous documents, a government official said.</t>
	<h>Two hours were spent at the seven mosques.</h>
</pair>
<pair id="919" value="TRUE" task="RC">
	<t>The Supreme Court rules that persons seized as potential terrorists must be allowed to challenge their imprisonment in American courts.</t>
	<h>Potential terrorists are allowed to a trial.</h>
</pair>
<pair id="931" value="FALSE" task="RC">
	<t>After giving nearly 5,000 people a second chance at life, doctors are celebrating the 25th anniversary of Britian&apos;s first heart transplant which was performed at Cambridgeshire&apos;s Papworth Hospital in 1979.</t>
	<h>Nearly 5,000 people have died of heart failure in Britian since 1979.</h>
</pair>
<pair id="2190" value="FALSE" task="RC">
	<t>Abu Eisa al-Hindi was said to have been involved in a plot to attack Heathrow airport, details of which were allegedly discovered on the computer of Mohammed Naeem Noor Khan, 25, an al-Qa&apos;ida suspect recently arrested in Pakistan.</t>
	<h>Abu Eisa al-Hindi was recently arrested in Pakistan.</h>
</pair>
<pair id="987" value="TRUE" task="RC">
	<t>U.S. oil prices approached $40 as they rose to a five-week peak on Wednesday.</t>
	<h>U.S. oil prices increased.</h>
</pair>
<pair id="1070" value="TRUE" task="RC">
	<t>Dela Cruz was snatched Wednesday.</t>
	<h>Dela Cruz was abducted Wednesday.</h>
</pair>
<pair id="1033" value="TRUE" task="RC">
	<t>Friday&apos;s court ruling in The Hague, rejected by Israel, carries no real significance, other than a symbolic victory for the Palestinians.</t>
	<h>The Hague ruled in favor of the Palestinians on Friday.</h>
</pair>
<pair id="1133" value="FALSE" task="RC">
	<t>Chris de Burgh, the Irish songwriter responsible for The Lady in Red, a song that has aa an untold number of wedding first dances, yesterday paid almost &#163;30,000 for the creature that exploded from the actor John Hurt in the science-fiction classic Alien.</t>
	<h>An untold number of wedding first dances are accompanied by the creature that exploded from the actor John Hurt in the science-fiction classic Alien.</h>
</pair>
<pair id="1027" value="FALSE" task="RC">
	<t>Sources at the foreign affairs department in Manila said on Monday that the militants had rejected suggestions of a ransom in exchange for de la Cruz&apos;s release.</t>
	<h>Militants agreed to receive a ransom in exchange for de la Cruz&apos;s release.</h>
</pair>
<pair id="1040" value="FALSE" task="RC">
	<t>A 30-year-old man has been killed in a shark attack at a surfing beach near Perth in West Australia where he was surfing with four other people.</t>
	<h>30 men have been killed by sharks in West Australia.</h>
</pair>
<pair id="1019" value="TRUE" task="RC">
	<t>A local man was impaled five times in a frenzied dash through Pamplona in the most dramatic of bull runs so far this year.</t>
	<h>A Pamplona local was impaled five times.</h>
</pair>
<pair id="995" value="TRUE" task="RC">
	<t>Mr. Conway, Iamgold&apos;s chief executive officer, said the vote would be close.</t>
	<h>Mr. Conway said the vote would be close.</h>
</pair>
<pair id="1845" value="FALSE" task="RC">
	<t>According to the American Diabetes Association, 17 million Americans are living with diabetes, 90 percent with Type Two Diabetes.</t>
	<h>17 million Americans are living with Type Two Diabetes.</h>
</pair>
<pair id="1024" value="FALSE" task="RC">
	<t>Sunday&apos;s election results demonstrated just how far the pendulum of public opinion has swung away from faith in Koizumi&apos;s promise to bolster the Japanese economy and make the political system more transparent and responsive to the peoples&apos; needs.</t>
	<h>The Japanese supported Koizumi in Sunday&apos;s elections.</h>
</pair>
<pair id="1830" value="FALSE" task="RC">
	<t>Another diplomat confirmed the United States was pushing hard for an accord, adding two high-level meetings were scheduled at NATO&apos;s Brussels headquarters Wednesday to try to hammer out a deal.</t>
	<h>NATO&apos;s Brussels headquarters is trying to dissolve the deal that the United States was pushing for.</h>
</pair>
<pair id="1092" value="TRUE" task="RC">
	<t>The hostage-takers -- who have identified themselves as members of the Khaled Bin Al-Walid Squadrons, part of the Islamic Army of Iraq -- had issued several deadlines for its demands to be met, only to shift them.</t>
	<h>Members of the Khaled Bin Al-Walid Squadrons took a hostage.</h>
</pair>
<pair id="1822" value="FALSE" task="RC">
	<t>A Health Ministry official said 68 people were killed and 30 wounded in the blast shortly after 10 a.m. in Baquba, an often violent town 65 km north of Baghdad.</t>
	<h>Baghdad is north of Baquba.</h>
</pair>
<pair id="1030" value="TRUE" task="RC">
	<t>De la Cruz&apos;s family said he had gone to Saudi Arabia a year ago to work as a driver after a long period of unemployment.</t>
	<h>De la Cruz was unemployed.</h>
</pair>
<pair id="2133" value="FALSE" task="RC">
	<t>The 69-page report is also the first major product of the Betsy Lehman Center for Patient Safety and Medical Error Reduction.</t>
	<h>The 69-page report is the first major product of medical errors.</h>
</pair>
<pair id="1076" value="TRUE" task="RC">
	<t>Most Americans are familiar with the Food Guide Pyramid-- but a lot of people don&apos;t understand how to use it and the government claims that the proof is that two out of three Americans are fat.</t>
	<h>Two out of three Americans are fat.</h>
</pair>
<pair id="1095" value="TRUE" task="RC">
	<t>A suicide car bomber detonated early Wednesday near the Green Zone in central Baghdad, killing 10 Iraqis -- seven civilians and three National Guard members.</t>
	<h>Seven Iraqi civilians were killed in a suicide bombing on Wednesday.</h>
</pair>
<pair id="1130" value="TRUE" task="RC">
	<t>Chris de Burgh, the Irish songwriter responsible for The Lady in Red, a song that has accompanied an untold number of wedding first dances, yesterday paid almost &#163;30,000 for the creature that exploded from the actor John Hurt in the science-fiction classic Alien.</t>
	<h>Chris de Burgh wrote the song The Lady in Red.</h>
</pair>
<pair id="1123" value="FALSE" task="RC">
	<t>Continuing its buying spree, IBM said Wednesday that it plans to acquire Alphablox, a Mountain View, Calif.-based analytics software company.</t>
	<h>IBM is based in Mountain View, California.</h>
</pair>
<pair id="1125" value="TRUE" task="RC">
	<t>The IBM Software group has acquired 16 companies since 2001, starting with the purchase of Informix.</t>
	<h>IBM bought 16 companies since 2001.</h>
</pair>
<pair id="1107" value="TRUE" task="RC">
	<t>Chirac also called on rich nations to raise donations to the 2 1/2-year-old U.N. Global Fund -- aimed primarily at fighting AIDS -- by $3 billion per year.</t>
	<h>The U.N. Global Fund uses most of its funds for fighting AIDS.</h>
</pair>
<pair id="1028" value="FALSE" task="RC">
	<t>Sources at the foreign affairs department in Manila said on Monday that the militants had rejected suggestions of a ransom in exchange for de la Cruz&apos;s release.</t>
	<h>Sources at the de la Cruz foreign affairs department refused to release Manila in exchange for a ransom.</h>
</pair>
<pair id="1825" value="FALSE" task="RC">
	<t>Egypt, which has pressed Arafat to surrender some powers and overhaul the security forces, welcomed Qureia&apos;s withdrawal of his resignation.</t>
	<h>Qureia&apos;s resignation was welcomed by Egypt.</h>
</pair>
<pair id="1026" value="FALSE" task="RC">
	<t>Japan&apos;s voter turnout was just over 56 percent for the Upper House elections.</t>
	<h>Less than half of the eligible Japanese voters participated in the vote.</h>
</pair>
<pair id="1012" value="FALSE" task="RC">
	<t>The spacecraft&apos;s photographs show a methane cloud &quot;the size of Italy,&quot; several crisscrossing linear features, and a huge circular area that could be a crater the size of Western Europe.</t>
	<h>The spacecraft&apos;s photographs show a crater &quot;the size of Italy&quot;.</h>
</pair>
<pair id="1029" value="TRUE" task="RC">
	<t>De la Cruz&apos;s family said he had gone to Saudi Arabia a year ago to work as a driver after a long period of unemployment.</t>
	<h>De la Cruz went to Saudi Arabia a year ago.</h>
</pair>
<pair id="1009" value="TRUE" task="RC">
	<t>Further surprises were revealed in the spacecraft&apos;s photographs of a hazy orange Titan -- the largest of Saturn&apos;s 31 moons, about the size of the planet Mercury.</t>
	<h>Titan is the largest of Saturn&apos;s 31 moons.</h>
</pair>
<pair id="1836" value="FALSE" task="RC">
	<t>North Korean refugees had been gathering in southern Ho Chi Minh City, formerly Saigon, after trickling over the border from China for months.</t>
	<h>Ho Chi Minh City is now called Saigon.</h>
</pair>
<pair id="974" value="FALSE" task="RC">
	<t>Political leaders pledged that construction of the so-called Freedom Tower -- which will rise 1,776 feet into the air and be the world&apos;s tallest building -- will be finished on schedule by the end of 2008.</t>
	<h>The Freedom Tower will be 1,776 meters tall.</h>
</pair>
<pair id="1101" value="TRUE" task="RC">
	<t>Since the last AIDS conference in Barcelona in 2002 generated optimism about the availability of new antiretroviral drugs, 6 million people have died of AIDS and 10 million people have become newly infected.</t>
	<h>6 million people have died of AIDS since 2002.</h>
</pair>
<pair id="1041" value="TRUE" task="RC">
	<t>A 30-year-old man has been killed in a shark attack at a surfing beach near Perth in West Australia where he was surfing with four other people.</t>
	<h>A 30-year-old man was killed in a shark attack while surfing.</h>
</pair>
<pair id="1144" value="FALSE" task="RC">
	<t>Whooping cough, or pertussis, is a highly contagious bacterial infection characterized by violent coughing fits, gasps for air that resemble &quot;whoop&quot; sounds, and vomiting.</t>
	<h>Pertussis is not very contagious.</h>
</pair>
<pair id="1071" value="FALSE" task="RC">
	<t>Iraqi militants have repeatedly used terrorist attacks to try to force governments to withdraw from the U.S.-led occupation force.</t>
	<h>Iraqi militants were forced to withdraw from the U.S.-led occupation force.</h>
</pair>
<pair id="185" value="FALSE" task="RC">
	<t>Napster, which started as an unauthorized song-swapping Web site, has transformed into a legal service offering music downloads for a monthly fee.</t>
	<h>Napster illegally offers music downloads.</h>
</pair>
<pair id="1051" value="FALSE" task="RC">
	<t>Four Venezuelan firefighters who were traveling to a training course in Texas were killed when their sport utility vehicle drifted onto the shoulder of a highway and struck a parked truck.</t>
	<h>Four firefighters were killed while saving a man stuck in a burning building.</h>
</pair>
<pair id="1826" value="FALSE" task="RC">
	<t>The accord failed to resolve the controversy over Arafat&apos;s appointment of his unpopular cousin Moussa Arafat as chief of security in Gaza.</t>
	<h>Moussa Arafat is Yasser Arafat&apos;s most popular cousin.</h>
</pair>
<pair id="2187" value="FALSE" task="RC">
	<t>One of two men &quot;released&quot; early on Saturday Mohammed Dawoud, 19, of Willesden, north-west London will appear before Horseferry Road magistrates&apos; court today charged with possession of forged identity documents, police said.</t>
	<h>Willesden will be released early on Saturday.</h>
</pair>
<pair id="1134" value="TRUE" task="RC">
	<t>The authentication was arranged by the proprietor of a small Moscow gallery, Borislav Shervinsky, we have established.</t>
	<h>Borislav Shervinsky is the proprietor of a small Moscow gallery.</h>
</pair>
<pair id="1000" value="FALSE" task="RC">
	<t>Senior citizens played an important role in the dramatic spread of human civilisation some 30,000 years ago</t>
	<h>The dramatic spread of human civilisation some 30,000 years ago played an important role in senior citizens&apos; lives.</h>
</pair>
<pair id="1088" value="TRUE" task="RC">
	<t>Eight of the 51 Philippine humanitarian troops in Iraq have already left the country, Philippine Foreign Affairs Secretary Delia Albert said early Wednesday.</t>
	<h>Delia Albert is the Philippine Foreign Affairs Secretary.</h>
</pair>
<pair id="1821" value="FALSE" task="RC">
	<t>U.S. Secretary of State Colin Powell replied that the people of Darfur in the remote west of Sudan did not have much time before disease and starvation causes widespread death.</t>
	<h>Darfur is located to the west of Sudan.</h>
</pair>
<pair id="336" value="TRUE" task="RC">
	<t>The centre-right European People&apos;s Party (EPP), the largest group in the European Parliament, has warned that it will reject the Taoiseach, Berni Ahern, if he is nominated as the next president of the European Commission.</t>
	<h>Berni Ahern is the Taoiseach.</h>
</pair>
<pair id="929" value="TRUE" task="RC">
	<t>Ron Gainsford, chief executive of the TSI, said: &quot;It is a major concern to us that parents could be unwittingly exposing their children to the risk of sun damage, thinking they are better protected than they actually are.</t>
	<h>Ron Gainsford is the chief executive of the TSI.</h>
</pair>
<pair id="1108" value="TRUE" task="RC">
	<t>Chirac also called on rich nations to raise donations to the 2 1/2-year-old U.N. Global Fund -- aimed primarily at fighting AIDS -- by $3 billion per year.</t>
	<h>Chirac believes that rich nations should donate more to the fight against AIDS.</h>
</pair>
<pair id="139" value="TRUE" task="RC">
	<t>The ICC, the first permanent global criminal tribunal, was set up in July 2002 to try individuals accused of crimes against humanity -- genocide, war crimes and other human rights abuses.</t>
	<h>The ICC is the first permanent global criminal tribunal.</h>
</pair>
<pair id="922" value="TRUE" task="RC">
	<t>Iraq has entered its first full day under the leadership of a newly sovereign interim government, beginning a transformation that its prime minister calls &quot;a major task&quot; likely to take many years.</t>
	<h>Iraq&apos;s prime minister believes that the transformation of their government will likely take several years.</h>
</pair>
<pair id="1077" value="FALSE" task="RC">
	<t>Most Americans are familiar with the Food Guide Pyramid-- but a lot of people don&apos;t understand how to use it.</t>
	<h>Americans know how to use the Food Guide Pyramid.</h>
</pair>
<pair id="1010" value="TRUE" task="RC">
	<t>Further surprises were revealed in the spacecraft&apos;s photographs of a hazy orange Titan -- the largest of Saturn&apos;s 31 moons, about the size of the planet Mercury.</t>
	<h>Saturn has 31 moons.</h>
</pair>
<pair id="1843" value="FALSE" task="RC">
	<t>All but 11 of the 107 patients and all of the employees had been notified by late yesterday to come to the hospital for an evaluation and antibiotics.</t>
	<h>11 patients out of the 107 were invited to the hospital for a check-up and antibiotics.</h>
</pair>
<pair id="1032" value="FALSE" task="RC">
	<t>The U.S. ambassador to Manila Francis Ricciardone threw his support behind Arroyo in an interview with local television on Monday.</t>
	<h>Arroyo is the U.S. ambassador to Manila.</h>
</pair>
<pair id="1056" value="FALSE" task="RC">
	<t>About 85 percent of Danes belong to the state Evangelical Lutheran Church, though just 5 percent attend church services regularly.</t>
	<h>Only about 5 percent of Danes belong to the state Evangelical Lutheran Church.</h>
</pair>
<pair id="1829" value="FALSE" task="RC">
	<t>The suicide bombing came as the Iraqi interim government marked its first month in power since the United States handed over sovereignty on June 28 following the coalition&apos;s March 2003 invasion.</t>
	<h>The United States handed over sovereignty to the Iraqi interim government in March 2003.</h>
</pair>
<pair id="1145" value="TRUE" task="RC">
	<t>Tanning salons are increasingly popular - their use tripled from 1986 to 1996.</t>
	<h>In the 10 years between 1986 and 1996, the use of tanning salons tripled.</h>
</pair>
<pair id="1006" value="TRUE" task="RC">
	<t>Jessica Litman, a law professor at Michigan&apos;s Wayne State University, has specialized in copyright law and Internet law for more than 20 years; she is also the author of Digital Copyright: Protecting Intellectual Property on the Internet</t>
	<h>Michigan&apos;s Wayne State University employs Jessica Litman.</h>
</pair>
<pair id="1837" value="FALSE" task="RC">
	<t>In all, military police have launched 93 investigations into allegations of mistreatment by UK soldiers.</t>
	<h>UK military police have launched 93 investigations.</h>
</pair>
<pair id="1050" value="FALSE" task="RC">
	<t>Four Venezuelan firefighters who were traveling to a training course in Texas were killed when their sport utility vehicle drifted onto the shoulder of a highway and struck a parked truck.</t>
	<h>Four firefighters were killed in Venezuela.</h>
</pair>
<pair id="1014" value="TRUE" task="RC">
	<t>The thick atmosphere of Titan makes it difficult for even the largest telescopes on Earth to see anything clearly.</t>
	<h>Telescopes on Earth cannot see Titan clearly.</h>
</pair>
<pair id="1049" value="TRUE" task="RC">
	<t>Four Venezuelan firefighters who were traveling to a training course in Texas were killed when their sport utility vehicle drifted onto the shoulder of a highway and struck a parked truck.</t>
	<h>Four firefighters were killed in a car accident.</h>
</pair>
<pair id="1096" value="TRUE" task="RC">
	<t>A longtime associate of al Qaeda leader Osama bin Laden surrendered to Saudi Arabian officials.</t>
	<h>Osama bin Laden is the leader of al Qaeda.</h>
</pair>
<pair id="1381" value="TRUE" task="RC">
	<t>On the 35th anniversary of the first lunar landing, NASA struggled with money problems as it aimed to return to human space flight after the Columbia disaster and ultimately put people back on the moon.</t>
	<h>NASA has economic problems.</h>
</pair>
<pair id="1008" value="FALSE" task="RC">
	<t>Tests on animals showed they could get through the stomach wall and the thin membrane surrounding the stomach called the peritoneum to repair the intestines, liver, pancreas, gall bladder and uterus.</t>
	<h>The stomach wall is called the peritoneum.</h>
</pair>
<pair id="186" value="TRUE" task="RC">
	<t>Napster, which started as an unauthorized song-swapping Web site, has transformed into a legal service offering music downloads for a monthly fee.</t>
	<h>Napster began as an illegal Web site.</h>
</pair>
<pair id="339" value="TRUE" task="RC">
	<t>The organizers of the 15th International AIDS Conference, scheduled for next month in Bangkok, Thailand, on Saturday responded to press reports that a prominent hotel in Bangkok discriminated against HIV-positive visitors attending a different conference this month.</t>
	<h>A famous hotel in Bangkok is accused of discrimination against HIV-positive customers</h>
</pair>
<pair id="1031" value="TRUE" task="RC">
	<t>The U.S. ambassador to Manila Francis Ricciardone threw his support behind Arroyo in an interview with local television on Monday.</t>
	<h>Francis Ricciardone is the U.S. ambassador to Manila.</h>
</pair>
<pair id="246" value="TRUE" task="RC">
	<t>Every year 40,000 babies are born with disorders related to prenatal drinking.</t>
	<h>Prenatal drinking can be connected to disorders in babies.</h>
</pair>
<pair id="1062" value="TRUE" task="RC">
	<t>A former petty thief who converted and founded his own church, Silva is a devoted jailhouse preacher who claims to have ended 11 prison rebellions in recent years.</t>
	<h>Silva used to be a petty thief.</h>
</pair>
<pair id="997" value="FALSE" task="RC">
	<t>One of Michigan&apos;s largest newspaper chains agreed to be sold to the Journal Register Co. of Trenton, N.J., on Tuesday for $415 million in an auction.</t>
	<h>The Journal Register Co. of Trenton, N.J. is Michigan&apos;s largest newspaper chain.</h>
</pair>
<pair id="1835" value="FALSE" task="RC">
	<t>The new arrivals followed a similar number that reached South Korea on Tuesday, the biggest single batch ever among the thousands that have fled famine and repression in their isolated homeland since the late 1990s.</t>
	<h>Thousands have fled South Korea&apos;s famine and repression since the late 1990&apos;s.</h>
</pair>
<pair id="2124" value="FALSE" task="RC">
	<t>Fighters loyal to Moqtada al-Sadr shot down a U.S. helicopter Thursday in the holy city of Najaf.</t>
	<h>Fighters loyal to Moqtada al-Sadr shot down Najaf.</h>
</pair>
<pair id="1122" value="TRUE" task="RC">
	<t>Continuing its buying spree, IBM said Wednesday that it plans to acquire Alphablox, a Mountain View, Calif.-based analytics software company.</t>
	<h>Alphablox is based in California.</h>
</pair>
</entailment-corpus>
