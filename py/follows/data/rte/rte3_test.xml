<?xml version="1.0" encoding="UTF-8" ?>
<entailment-corpus challenge="3">
	<pair id="1" entailment="YES" task="IE" length="short" >
		<t>Claude Chabrol (born June 24, 1930) is a French movie director and has become well-known in the 40 years since his first film, Le Beau Serge , for his chilling tales of murder, including Le Boucher .</t>
		<h>Le Beau Serge was directed by Chabrol.</h>
	</pair>
	<pair id="2" entailment="YES" task="IE" length="short" >
		<t>Claude Chabrol (born June 24, 1930) is a French movie director and has become well-known in the 40 years since his first film, Le Beau Serge , for his chilling tales of murder, including Le Boucher .</t>
		<h>Le Boucher was made by a French movie director.</h>
	</pair>
	<pair id="3" entailment="YES" task="IE" length="short" >
		<t>Claude Chabrol divorced Agnes, his first wife, to marry the actress Stéphane Audran. His third wife is Aurore Paquiss.</t>
		<h>Aurore Paquiss married Chabrol.</h>
	</pair>
	<pair id="4" entailment="YES" task="IE" length="short" >
		<t>The Communist Party USA was a small Maoist political party which was founded in 1965 by members of the Communist Party around Michael Laski who took the side of China in the Sino-Soviet split.</t>
		<h>Michael Laski was a member of a Maoist political party.</h>
	</pair>
	<pair id="5" entailment="NO" task="IE" length="short" >
		<t>The Communist Party USA was a small Maoist political party which was founded in 1965 by members of the Communist Party around Michael Laski who took the side of China in the Sino-Soviet split.</t>
		<h>Michael Laski was an opponent of China.</h>
	</pair>
	<pair id="6" entailment="YES" task="IE" length="short" >
		<t>Born near Yirrkala in the Northern Territory, Yunupingu is one of the Gumatj clan of the Yolngu people.</t>
		<h>Yunupingu is a member of the Yolngu people.</h>
	</pair>
	<pair id="7" entailment="NO" task="IE" length="short" >
		<t>Sandra Goudie was first elected to Parliament in the 2002 elections, narrowly winning the seat of Coromandel by defeating Labour candidate Max Purnell and pushing incumbent Green MP Jeanette Fitzsimons into third place.</t>
		<h>Sandra Goudie was defeated by Max Purnell.</h>
	</pair>
	<pair id="8" entailment="NO" task="IE" length="short" >
		<t>Ms. Minton left Australia in 1961 to pursue her studies in London.</t>
		<h>Ms. Minton was born in Australia.</h>
	</pair>
	<pair id="9" entailment="NO" task="IE" length="short" >
		<t>Minton's first major part in England was as Maggie Dempster in the premiere of Nicholas Maw's One Man Show. Shortly thereafter, she became a regular member of the company of the Royal Opera House Covent Garden.</t>
		<h>Maggie Dempster was a member of the company of the Royal Opera House Covent Garden.</h>
	</pair>
	<pair id="10" entailment="NO" task="IE" length="short" >
		<t>Marcel Beaubien unsuccessfully sought election to the Canadian House of Commons as the Conservative candidate in the federal riding of Sarnia-Lambton in 2004.</t>
		<h>Marcel Beaubien was elected to the Canadian House of Commons.</h>
	</pair>
	<pair id="11" entailment="YES" task="IE" length="short" >
		<t>In the Super Nintendo Entertainment System release of the game as Final Fantasy III , Biggs' name was Vicks.</t>
		<h>Final Fantasy III is produced by the Super Nintendo Entertainment System.</h>
	</pair>
	<pair id="12" entailment="YES" task="IE" length="short" >
		<t>Judge Drew served as Justice until Kennon returned to claim his seat in 1945.</t>
		<h>Kennon served as Justice.</h>
	</pair>
	<pair id="13" entailment="NO" task="IE" length="long" >
		<t>In 1956 Accardo won the Geneva Competition and in 1958 became the first prize winner of the Paganini Competition in Genoa. He has recorded Paganini's famous 24 Caprices (re-recorded in 1999) for solo violin and was the first to record all six of the Paganini Violin Concertos.</t>
		<h>Accardo composed 24 Caprices.</h>
	</pair>
	<pair id="14" entailment="YES" task="IE" length="short" >
		<t>In 1956 Accardo won the Geneva Competition and in 1958 became the first prize winner of the Paganini Competition in Genoa.</t>
		<h>Accardo won the Paganini Competition in Genoa.</h>
	</pair>
	<pair id="15" entailment="YES" task="IE" length="short" >
		<t>Dawson is currently a Professorial Fellow at the University of Melbourne, and an Adjunct Professor at Monash University.</t>
		<h>Dawson teaches at Monash University.</h>
	</pair>
	<pair id="16" entailment="NO" task="IE" length="short" >
		<t>David Golinkin is the editor or author of eighteen books, and over 150 responsa, articles, sermons and books.</t>
		<h>Golinkin has written eighteen books.</h>
	</pair>
	<pair id="17" entailment="NO" task="IE" length="short" >
		<t>David Golinkin is single-handedly responsible for uncovering and re-publishing dozens of responsa of the Committee on Jewish Law and Standards of the Rabbinical Assembly, making them available to the general public in a three-volume set.</t>
		<h>David Golinkin is the author of dozen of responsa of the Committee on Jewish Law and Standards of the Rabbinical Assembly.</h>
	</pair>
	<pair id="18" entailment="NO" task="IE" length="short" >
		<t>Ryo Okumoto (born in Osaka, Japan) is a keyboardist, best known for his work with progressive rock group Spock's Beard.</t>
		<h>The rock group Spock's Beard comes from Japan.</h>
	</pair>
	<pair id="19" entailment="YES" task="IE" length="short" >
		<t>During Reinsdorf's 24 seasons as chairman of the White Sox, the team has captured American League division championships three times, including an AL Central title in 2000.</t>
		<h>Reinsdorf was the chairman of the White Sox for 24 seasons.</h>
	</pair>
	<pair id="20" entailment="NO" task="IE" length="short" >
		<t>During Reinsdorf's 24 seasons as chairman of the White Sox, the team has captured American League division championships three times, including an AL Central title in 2000.</t>
		<h>The White Sox have won 24 championships.</h>
	</pair>
	<pair id="21" entailment="NO" task="IE" length="short" >
		<t>Major League Baseball and its clubs have purchased more than $260 million in goods and services from minority and women-owned businesses.</t>
		<h>Major League Baseball and its clubs have bought minority and women-owned businesses.</h>
	</pair>
	<pair id="22" entailment="NO" task="IE" length="short" >
		<t>Anu Kepa was married for many years to Ro Teimumu Kepa, an Adi (Fijian chief) and politician in her own right. They had four children: Filipe, Sailosi, Jr., Asenaca, and Tupoutu'a.</t>
		<h>Anu Kepa served a Fijian chief.</h>
	</pair>
	<pair id="23" entailment="YES" task="IE" length="short" >
		<t>Kepa was married for many years to Ro Teimumu Kepa, an Adi (Fijian chief) and politician in her own right. They had four children: Filipe, Sailosi, Jr., Asenaca, and Tupoutu'a.</t>
		<h>Kepa was the father of four children.</h>
	</pair>
	<pair id="24" entailment="YES" task="IE" length="short" >
		<t>Sean Brown (born November 5, 1976 in Oshawa, Ontario, Canada) is a National Hockey League utility player and enforcer.</t>
		<h>Sean Brown plays in the National Hockey League.</h>
	</pair>
	<pair id="25" entailment="YES" task="IE" length="short" >
		<t>Born in Kingston-upon-Thames, Surrey, Brockwell played his county cricket for the very strong Surrey side of the last years of the 19th century.</t>
		<h>Brockwell was born in Surrey.</h>
	</pair>
	<pair id="26" entailment="NO" task="IE" length="short" >
		<t>Born in Kingston-upon-Thames, Surrey, Brockwell played his county cricket for the very strong Surrey side of the last years of the 19th century.</t>
		<h>Brockwell was born in the last years of the 19th century.</h>
	</pair>
	<pair id="27" entailment="NO" task="IE" length="short" >
		<t>Crime in Choir is an instrumental progressive rock band from San Francisco. The founding lineup in the fall of 2000 consisted of Kenny Hopper, an early member of At the Drive-In, Jeff Hunt and Zach Hill of Hella.</t>
		<h>Jeff Hunt was a member of At the Drive-In.</h>
	</pair>
	<pair id="28" entailment="YES" task="IE" length="short" >
		<t>Natta was confirmed as leader of the PCI during the Florence congress in 1986, but in 1988 he was forced to resign by a heart attack and was succeeded by Achille Occhetto.</t>
		<h>Achille Occhetto was a leader of the PCI.</h>
	</pair>
	<pair id="29" entailment="NO" task="IE" length="short" >
		<t>Natta, along with Cossutta, strongly opposed Occhetto's proposal in the historic "Bolognina split" to change the party's name .</t>
		<h>Cossutta was an opponent of Occhetto.</h>
	</pair>
	<pair id="30" entailment="NO" task="IE" length="short" >
		<t>KOOG was Utah's first Pax affiliate, and changed its call letters to KUPX in February 1998.</t>
		<h>KUPX was an affiliate of KOOG.</h>
	</pair>
	<pair id="31" entailment="YES" task="IE" length="short" >
		<t>Upon receiving his Ph.D., Wetherill became a staff member at Carnegie's Department of Terrestrial Magnetism (DTM) in Washington, D.C. He originated the concept of the Concordia Diagram for the uranium-lead isotopic system.</t>
		<h>Wetherill was the inventor of the concept of the Concordia Diagram.</h>
	</pair>
	<pair id="32" entailment="NO" task="IE" length="short" >
		<t>Rising in the Blackdown Hills just inside the border of Somerset the River Otter flows for some 32 kilometers finally reaching the sea at Budleigh Salterton.</t>
		<h>Budleigh Salterton is located in Somerset.</h>
	</pair>
	<pair id="33" entailment="YES" task="IE" length="short" >
		<t>The Gaspé Peninsula or just the Gaspé ( la Gaspésie in French) is a North American peninsula on the south shore of the Saint Lawrence River, in Quebec.</t>
		<h>The Gaspé Peninsula is located in Quebec.</h>
	</pair>
	<pair id="34" entailment="NO" task="IE" length="short" >
		<t>A Revenue Cutter, the ship was named for Harriet Lane, niece of President James Buchanan, who served as Buchanan's White House hostess.</t>
		<h>Harriet Lane owned a Revenue Cutter.</h>
	</pair>
	<pair id="35" entailment="YES" task="IE" length="short" >
		<t>A Revenue Cutter, the ship was named for Harriet Lane, niece of President James Buchanan, who served as Buchanan's White House hostess.</t>
		<h>Harriet Lane was a relative of President James Buchanan.</h>
	</pair>
	<pair id="36" entailment="YES" task="IE" length="short" >
		<t>A Revenue Cutter, the ship was named for Harriet Lane, niece of President James Buchanan, who served as Buchanan's White House hostess.</t>
		<h>Harriet Lane worked at the White House.</h>
	</pair>
	<pair id="37" entailment="YES" task="IE" length="short" >
		<t>She was transferred again to Navy when the American Civil War began, 1861.</t>
		<h>The American Civil War started in 1861.</h>
	</pair>
	<pair id="38" entailment="NO" task="IE" length="long" >
		<t>Landowska was responsible for the composition of several other new pieces of music for the instrument, notably Manuel de Falla's harpsichord concerto and his El retablo de Maese Pedro (at the premiere of which, at the salon of Winnaretta Singer, Poulenc and Landowska met for the first time).</t>
		<h>Landowska is the inventor of the harpsichord.</h>
	</pair>
	<pair id="39" entailment="NO" task="IE" length="short" >
		<t>Robinson's garden style can be seen today at Gravetye Manor, West Sussex, England, though it is more manicured than it was in Robinson's time.</t>
		<h>Gravetye Manor belongs to Robinson.</h>
	</pair>
	<pair id="40" entailment="YES" task="IE" length="short" >
		<t>Robinson's garden style can be seen today at Gravetye Manor, West Sussex, England, though it is more manicured than it was in Robinson's time.</t>
		<h>Gravetye Manor is located in West Sussex.</h>
	</pair>
	<pair id="41" entailment="YES" task="IE" length="short" >
		<t>Robinson left his native Ireland in 1861 to take up a job at the Botanical Gardens of Regents Park, London, and then worked for the leading horticultural firm of Veitch.</t>
		<h>Robinson was born in Ireland.</h>
	</pair>
	<pair id="42" entailment="YES" task="IE" length="short" >
		<t>Robinson became a fellow of the Linnaean Society at the age of 29 and a successful gardening correspondent of The Times .</t>
		<h>Robinson was a member of the Linnaean Society.</h>
	</pair>
	<pair id="43" entailment="YES" task="IE" length="short" >
		<t>He wrote many books, including two particularly influential ones, The Wild Garden, and The English Flower Garden; his lifelong friend Gertrude Jekyll contributed some sections.</t>
		<h>Gertrude Jekyll co-authored The Wild Garden.</h>
	</pair>
	<pair id="44" entailment="YES" task="IE" length="short" >
		<t>The first meeting between Robinson and Gertrude Jekyll was in 1875; they were in accord in their design principles and maintained a close friendship and professional association for over 50 years.</t>
		<h>Robinson was a business partner of Gertrude Jekyll.</h>
	</pair>
	<pair id="45" entailment="NO" task="IE" length="long" >
		<t>British Airways Ltd was first formed as Allied British Airways in October, 1935 by the merger of Spartan Air Lines and United Airways. It rapidly acquired Hillman's Airways, adopted its definitive name, and transferred its UK base to the new Gatwick Airport.</t>
		<h>Spartan Air Lines acquired United Airways.</h>
	</pair>
	<pair id="46" entailment="YES" task="IE" length="long" >
		<t>British Airways Ltd was first formed as Allied British Airways in October, 1935 by the merger of Spartan Air Lines and United Airways. It rapidly acquired Hillman's Airways, adopted its definitive name, and transferred its UK base to the new Gatwick Airport.</t>
		<h>Hillman's Airways was sold to British Airways.</h>
	</pair>
	<pair id="47" entailment="YES" task="IE" length="short" >
		<t>The Crathes castle served as the ancestral seat of the Burnetts of Leys until gifted to the National Trust for Scotland by the 13th Baronet of Leys, Sir James Burnett in 1951.</t>
		<h>Sir James Burnett was the owner of the Crathes castle.</h>
	</pair>
	<pair id="48" entailment="NO" task="IE" length="short" >
		<t>The Crathes castle served as the ancestral seat of the Burnetts of Leys until gifted to the National Trust for Scotland by the 13th Baronet of Leys, Sir James Burnett in 1951.</t>
		<h>The Crathes caste was bought by the National Trust for Scotland.</h>
	</pair>
	<pair id="49" entailment="YES" task="IE" length="short" >
		<t>The Brigham Young University Jerusalem Center for Near-Eastern Studies is a study center for Brigham Young University situated on Mount Scopus in East Jerusalem.</t>
		<h>The Brigham Young University Jerusalem Center for Near-Eastern Studies is located in Jerusalem.</h>
	</pair>
	<pair id="50" entailment="NO" task="IE" length="short" >
		<t>Brigham Young University began its Jerusalem study program in 1968, first at the City Hotel in East Jerusalem.</t>
		<h>Brigham Young University was founded in 1968.</h>
	</pair>
	<pair id="51" entailment="NO" task="IE" length="long" >
		<t>A major controversy sparked in Israel and in the Jewish world as a whole, leading to careful diplomatic negotiations between the LDS Church and Jewish leaders, to ensure that the LDS Church would not use the Center as a base to proselytize in the Jewish State.</t>
		<h>The LDS Church was banned from Israel.</h>
	</pair>
	<pair id="52" entailment="YES" task="IE" length="short" >
		<t>Oscar Chisini (born March 4, 1889 in Bergamo, died April 10, 1967 in Milan) was an Italian mathematician. He introduced the Chisini mean in 1929.</t>
		<h>Oscar Chisini died in 1967.</h>
	</pair>
	<pair id="53" entailment="YES" task="IE" length="short" >
		<t>In 1929 he founded the Institute of Mathematics ( Istituto di Matematica ) at the University of Milan, along with Gian Antonio Maggi and Giulio Vivanti.</t>
		<h>The Institute of Mathematics is based in Milan.</h>
	</pair>
	<pair id="54" entailment="NO" task="IE" length="short" >
		<t>In 1929 he founded the Institute of Mathematics ( Istituto di Matematica ) at the University of Milan, along with Gian Antonio Maggi and Giulio Vivanti.</t>
		<h>The University of Milan was founded by Gian Antonio Maggi and Giulio Vivanti.</h>
	</pair>
	<pair id="55" entailment="NO" task="IE" length="short" >
		<t>The Japanese surrendered on May 25, 1945, thus, Magdalena, as well as the Philippines, was liberated from the tyranny of the Japanese army.</t>
		<h>The Philippines surrendered to the Japanese army.</h>
	</pair>
	<pair id="56" entailment="NO" task="IE" length="short" >
		<t>The Japanese surrendered on May 25, 1945, thus, Magdalena, as well as the Philippines, was liberated from the tyranny of the Japanese army.</t>
		<h>The Philippines defeated the Japanese army in 1945.</h>
	</pair>
	<pair id="57" entailment="YES" task="IE" length="short" >
		<t>Kazumura Cave is the longest, and the deepest lava tube in the world. Located on the southeastern slopes of Mauna Loa, the southern summit is on Big Island, Hawai'i.</t>
		<h>The longest lava tube in the world is located in the Hawai'i.</h>
	</pair>
	<pair id="58" entailment="NO" task="IE" length="short" >
		<t>A rhinestone is an imitation diamond made from rock crystal, glass or acrylic.</t>
		<h>Diamonds are made with glass.</h>
	</pair>
	<pair id="59" entailment="NO" task="IE" length="short" >
		<t>The rhinestone-studded Nudie suit was invented by Nudie Cohn in the 1940s, an Americanization of the matador's "suit of lights".</t>
		<h>The matador's "suit of lights" was invented by Nudie Cohn.</h>
	</pair>
	<pair id="60" entailment="YES" task="IE" length="short" >
		<t>A graduate of St Thomas's Hospital Medical School in London, Fiona Wood worked at a major British hospital before marrying Western Australian born surgeon Tony Keirath and migrating to Perth with their first two children in 1987.</t>
		<h>Fiona Wood graduated from St Thomas's Hospital Medical School in London.</h>
	</pair>
	<pair id="61" entailment="YES" task="IE" length="short" >
		<t>A graduate of St Thomas's Hospital Medical School in London, Fiona Wood worked at a major British hospital before marrying Western Australian born surgeon Tony Keirath and migrating to Perth with their first two children in 1987.</t>
		<h>Fiona Wood is Tony Keirath's wife.</h>
	</pair>
	<pair id="62" entailment="NO" task="IE" length="short" >
		<t>A graduate of St Thomas's Hospital Medical School in London, Fiona Wood worked at a major British hospital before marrying Western Australian born surgeon Tony Keirath and migrating to Perth with their first two children in 1987.</t>
		<h>Tony Keirath worked at a major British hospital.</h>
	</pair>
	<pair id="63" entailment="NO" task="IE" length="short" >
		<t>A graduate of St Thomas's Hospital Medical School in London, Fiona Wood worked at a major British hospital before marrying Western Australian born surgeon Tony Keirath and migrating to Perth with their first two children in 1987.</t>
		<h>Fiona Wood was of Australian origin.</h>
	</pair>
	<pair id="64" entailment="YES" task="IE" length="short" >
		<t>Maldon is a town in Victoria, Australia, in the Mount Alexander Shire local government area. A town in Britain bears the same name.</t>
		<h>The town of Maldon is located in Britain.</h>
	</pair>
	<pair id="65" entailment="YES" task="IE" length="short" >
		<t>The infinite canvas is the idea that the size of a digital comics page is theoretically infinite. The concept was introduced by Scott McCloud in his book Reinventing Comics.</t>
		<h>Reinventing Comics is a book by Scott McCloud.</h>
	</pair>
	<pair id="66" entailment="YES" task="IE" length="short" >
		<t>In June of 2004, an application called InfiniteCanvas (or IC) was released by student Markus Müller, attempting to provide a solution to the common problems of infinite canvas.</t>
		<h>InfiniteCanvas was created by Markus Müller.</h>
	</pair>
	<pair id="67" entailment="NO" task="IE" length="short" >
		<t>Scott Island is a small uninhabited island of volcanic origin in the Southern Ocean, 505 km northeastward of Cape Adare, the northeastern extremity of Victoria Land.</t>
		<h>Scott Island lies 505 km northeastward of Victoria.</h>
	</pair>
	<pair id="68" entailment="YES" task="IE" length="short" >
		<t>Scott Island is a small uninhabited island of volcanic origin in the Southern Ocean, 505 km northeastward of Cape Adare, the northeastern extremity of Victoria Land.</t>
		<h>No people live on Scott Island.</h>
	</pair>
	<pair id="69" entailment="YES" task="IE" length="short" >
		<t>Scott Island is 370 metres long and 180 m wide, with the highest elevation being Haggits Pillar at 63 m.</t>
		<h>Haggits Pillar is located in Scott Island.</h>
	</pair>
	<pair id="70" entailment="YES" task="IE" length="short" >
		<t>Scott Island was discovered and landed upon in December 1902 by Captain William Colbeck commander of the Morning , relief ship for Capt. Robert F. Scott's expedition. The island was then named Markham Island.</t>
		<h>William Colbeck reached Markham Island in December 1902.</h>
	</pair>
	<pair id="71" entailment="NO" task="IE" length="short" >
		<t>Scott Island is part of the Ross Dependency, claimed by New Zealand.</t>
		<h>Scott Island belongs to New Zealand.</h>
	</pair>
	<pair id="72" entailment="YES" task="IE" length="short" >
		<t>Ullmann taught technical chemistry during 1905-1913 and 1922-1925 at the Technischen Hochschule Berlin -now Technical University of Berlin-, first as part of the ordinary teaching staff, later on as a Professor.</t>
		<h>Ullmann worked as a Professor at the Technischen Hochschule Berlin.</h>
	</pair>
	<pair id="73" entailment="NO" task="IE" length="short" >
		<t>Ullmann was married to Irma Goldberg who was his assistant from 1905 to 1910 at his laboratory.</t>
		<h>Ullmann and Irma Goldberg got married in 1905.</h>
	</pair>
	<pair id="74" entailment="YES" task="IE" length="short" >
		<t>By the end of the 1950s the resolution of radio telescopes was sufficient to be able to identify specific radio sources with optical counterparts, leading to the discovery of quasars.</t>
		<h>Quasars were discovered at the end of the 1950s.</h>
	</pair>
	<pair id="75" entailment="YES" task="IE" length="short" >
		<t>Muybridge had earlier developed an invention he called the Zoopraxiscope.</t>
		<h>The Zoopraxiscope was invented by Muybridge.</h>
	</pair>
	<pair id="76" entailment="YES" task="IE" length="short" >
		<t>Edison, Dickson and the other employees of Edison's laboratory made progress on the design to a point.</t>
		<h>Dickson worked for Edison.</h>
	</pair>
	<pair id="77" entailment="NO" task="IE" length="short" >
		<t>Shortly thereafter the fledgling American auto industry began its first efforts and George Selden, despite never actually producing a working model of an automobile, had a credible claim to have patented the automobile.</t>
		<h>George Selden produced an automobile.</h>
	</pair>
	<pair id="78" entailment="YES" task="IE" length="short" >
		<t>By the 12th century the tournament had grown so popular in England that King Henry II found it necessary to forbid the sport which gathered in one place so many barons and knights in arms.</t>
		<h>King Henry II banned tournaments.</h>
	</pair>
	<pair id="79" entailment="NO" task="IE" length="short" >
		<t>More than one chronicler records the violent death, in 1066, of a French baron named Geoffroi de Preulli, who, according to the testimony of his contemporaries, "invented tournaments.</t>
		<h>Geoffroi de Preulli was killed during a tournament.</h>
	</pair>
	<pair id="80" entailment="YES" task="IE" length="short" >
		<t>Buckley's Mixture is a cough syrup invented in 1919 (and still produced today) noted for its extremely bitter taste.</t>
		<h>Buckley's Mixture is a remedy against cough.</h>
	</pair>
	<pair id="81" entailment="NO" task="IE" length="long" >
		<t>The title was again created for John Holles. When he died in 1711 the title became extinct but his estates passed to his nephew Thomas Pelham, who three years later upon coming of age received the title in its third creation. In 1757 he received the additional title of "Newcastle-under-Lyne".</t>
		<h>John Holles received the title of "Newcastle-under-Lyne".</h>
	</pair>
	<pair id="82" entailment="YES" task="IE" length="short" >
		<t>The first Teniente Alcalde or Capitan (the highest political authority in a town) was Don Mauricio San Mateo.</t>
		<h>Don Mauricio San Mateo held the position of Capitan.</h>
	</pair>
	<pair id="83" entailment="YES" task="IE" length="long" >
		<t>Celestial Seasonings is a tea company based in Boulder, Colorado that specialises in herbal tea but also sells green and black tea (as well as white and oolong blends). Its founders Mo Siegel, John Hay and others started gathering herbs and flowers in the mountains around Boulder and selling them to local health-food stores in 1969.</t>
		<h>Celestial Seasonings was founded by Mo Siegel and John Hay.</h>
	</pair>
	<pair id="84" entailment="NO" task="IE" length="short" >
		<t>Celestial Seasonings was purchased by Kraft Foods in 1984 which expanded the marketing of the brand both nationally and internationally.</t>
		<h>Kraft sold Celestial Seasonings.</h>
	</pair>
	<pair id="85" entailment="NO" task="IE" length="short" >
		<t>Mo Siegel retired in 1986, and the next year, Kraft announced they would sell Celestial Seasonings to Lipton.</t>
		<h>Kraft sold Celestial Seasonings to Lipton in 1986.</h>
	</pair>
	<pair id="86" entailment="YES" task="IE" length="short" >
		<t>Mo Siegel retired in 1986, and the next year, Kraft announced they would sell Celestial Seasonings to Lipton. The sale was successfully challenged by Bigelow under anti-trust laws, and local management purchased the company back from Kraft in 1988.</t>
		<h>Kraft sold Celestial Seasonings.</h>
	</pair>
	<pair id="87" entailment="YES" task="IE" length="short" >
		<t>Dr. Felix Soto Toro (born 1967 in Guaynabo, Puerto Rico), is an astronaut applicant and an Electrical Designs Engineer in NASA, who developed an electronic 3D measuring system.</t>
		<h>Soto Toro invented a 3D measuring system.</h>
	</pair>
	<pair id="88" entailment="YES" task="IE" length="short" >
		<t>Levomepromazine has off-label uses as an antiemetic for cancer patients and for the treatment of cases of treatment-resistant insomnia.</t>
		<h>Levomepromazine is a remedy against insomnia.</h>
	</pair>
	<pair id="89" entailment="NO" task="IE" length="short" >
		<t>If levomepromazine is given concomitantly with opioids, the opioid-dose should be reduced, because levomepromazine amplifies the therapeutic actions and side-effects of opioids massively.</t>
		<h>Levomepromazine reduces the side-effects of opioids.</h>
	</pair>
	<pair id="90" entailment="NO" task="IE" length="short" >
		<t>The first Windows Challenge was held in 2004, consisting of less than 30 teams within the United States. In 2005, it was opened to the rest of the world. 278 teams from all over the world participated.</t>
		<h>278 teams from all over the world participated in the first Windows Challenge.</h>
	</pair>
	<pair id="91" entailment="YES" task="IE" length="short" >
		<t>The United Center, home for the Bulls and Chicago Blackhawks, opened for the 1994-95 season, and the Bulls began using the Sheri L. Berto Center, their state-of-the-art training facility, in 1992.</t>
		<h>Blackhawks are based in Chicago.</h>
	</pair>
	<pair id="92" entailment="NO" task="IE" length="short" >
		<t>The United Center, home for the Bulls and Chicago Blackhawks, opened for the 1994-95 season, and the Bulls began using the Sheri L. Berto Center, their state-of-the-art training facility, in 1992.</t>
		<h>The United Center belongs to the Bulls.</h>
	</pair>
	<pair id="93" entailment="YES" task="IE" length="short" >
		<t>The Miracle Field, which is a field specifically designed for children with special needs, is the third field of its kind built in the last year in the Chicago area with funds from Chicago White Sox Charities.</t>
		<h>Chicago White Sox Charities support children with special needs.</h>
	</pair>
	<pair id="94" entailment="YES" task="IE" length="short" >
		<t>Techwood Homes was demolished in 1995 before the 1996 Summer Olympics. It and neighboring Clark Howell Homes are now a mixed-use area called Centennial Place.</t>
		<h>Techwood Homes was situated next to Clark Howell Homes.</h>
	</pair>
	<pair id="95" entailment="YES" task="IE" length="short" >
		<t>After delivering her patients, the ship sailed 26 May 1946 for the atomic tests at Bikini Atoll, and after providing medical services during the series of nuclear blasts during Operation Crossroads, she returned to Seattle 15 August 1946.</t>
		<h>The atomic tests at Bikini Atoll took place in 1946.</h>
	</pair>
	<pair id="96" entailment="YES" task="IE" length="short" >
		<t>Lauren landed her first job performing in the national touring company of the musical "Dreamgirls". Loraine would often step in for her sister in "Dreamgirls", in which they played the role of "Mimi Marquez".</t>
		<h>Loraine took part in the musical "Dreamgirls".</h>
	</pair>
	<pair id="97" entailment="YES" task="IE" length="short" >
		<t>From the Illinois side of the bridge, signs marked "HISTORIC ROUTE 66 SPUR" take travellers to the Illinois side of the bridge and a "HISTORIC ROUTE 66" sign marks the Missouri side of the bridge.</t>
		<h>Illinois borders on Missouri.</h>
	</pair>
	<pair id="98" entailment="NO" task="IE" length="short" >
		<t>In the May 2005 general election Michael Howard failed to unseat the Labour Government, although the Conservatives did gain 33 seats, playing the most significant role in reducing Labour's majority from 167 to 66.</t>
		<h>The Labour lost the majority in the May 2005 election.</h>
	</pair>
	<pair id="99" entailment="NO" task="IE" length="short" >
		<t>In the May 2005 general election Michael Howard failed to unseat the Labour Government, although the Conservatives did gain 33 seats, playing the most significant role in reducing Labour's majority from 167 to 66.</t>
		<h>Michael Howard was part of the Labour Government.</h>
	</pair>
	<pair id="100" entailment="NO" task="IE" length="short" >
		<t>However Confederate arms buyers Captains Caleb Huse and James Bulloch contracted for all the rifles and revolvers the Armoury could produce.</t>
		<h>Huse worked together with Bolloch.</h>
	</pair>
	<pair id="101" entailment="NO" task="IE" length="short" >
		<t>In 1999 Cauty produced several remixes under the alias The Scourge Of The Earth for artists such as Placebo, Marilyn Manson, Hawkwind, Ian Brown, The Orb etc.</t>
		<h>Placebo collaborated with Marilyn Manson.</h>
	</pair>
	<pair id="102" entailment="NO" task="IE" length="short" >
		<t>He was initially successful, negotiating a 3/4 of 1 percent royalty on all cars sold by the Association of Licensed Automobile Manufacturers, the ALAM.</t>
		<h>The ALAM manufactured cars.</h>
	</pair>
	<pair id="103" entailment="NO" task="IE" length="short" >
		<t>Henry Ford, owner of the Ford Motor Company, founded in Detroit, Michigan in 1903, and four other car makers resolved to contest the patent infringement suit filed by Selden and EVC.</t>
		<h>Henry Ford founded the Ford Motor Company.</h>
	</pair>
	<pair id="104" entailment="NO" task="IE" length="short" >
		<t>However, Henry Ford, owner of the Ford Motor Company, founded in Detroit, Michigan in 1903, and four other car makers resolved to contest the patent infringement suit filed by Selden and EVC.</t>
		<h>The Ford Motor Company filed a lawsuit against Selden and EVC.</h>
	</pair>
	<pair id="105" entailment="YES" task="IE" length="short" >
		<t>Maler ended his physically demanding expeditions in the jungles in 1905 and retired to his home in Mérida, Yucatán.</t>
		<h>Maler retired in 1905.</h>
	</pair>
	<pair id="106" entailment="YES" task="IE" length="short" >
		<t>Maler ended his physically demanding expeditions in the jungles in 1905 and retired to his home in Mérida, Yucatán.</t>
		<h>Maler lived in Yucatán.</h>
	</pair>
	<pair id="107" entailment="YES" task="IE" length="short" >
		<t>Primrose Hill is a hill and district located on the north side of Regent's Park. The hill has a fine view of central London. Like Regent's Park the area was once part of a great chase appropriated by Henry VIII and became Crown property in 1841.</t>
		<h>Primrose Hill is located in London.</h>
	</pair>
	<pair id="108" entailment="NO" task="IE" length="long" >
		<t>Leloir's investigations came to fruition during the period he served in this laboratory, simultaneously serving as a visiting professor of the Faculty of Natural and Exact Sciences; this work was interrupted by periods pursuing further studies at Cambridge, the Enzyme Research Laboratory in the United States of America and other leading world centers of scientific research.</t>
		<h>Leloir served as a visiting professor at Cambridge.</h>
	</pair>
	<pair id="109" entailment="NO" task="IE" length="short" >
		<t>At the beginning of 1948, Leloir's team identified the carnucleotide sugars, compounds that play a fundamental part in metabolism of carbon hydrates, a discovery that brought worldwide recognition to the Institute.</t>
		<h>Leloir discovered the metabolism of carbon hydrates.</h>
	</pair>
	<pair id="110" entailment="YES" task="IE" length="short" >
		<t>Leloir was promptly given the Premio de la Sociedad Científica Argentina, one of few to receive such a prize in a country in which he was a foreigner.</t>
		<h>Leloir won the Premio de la Sociedad Científica Argentina.</h>
	</pair>
	<pair id="111" entailment="NO" task="IE" length="short" >
		<t>Leloir was promptly given the Premio de la Sociedad Científica Argentina, one of few to receive such a prize in a country in which he was a foreigner.</t>
		<h>Leloir was born in Argentina.</h>
	</pair>
	<pair id="112" entailment="YES" task="IE" length="short" >
		<t>Belknap married and lost his first two wives, Cora LeRoy and Carrie Tomlinson, and married Mrs. John Bower, his second wife's sister.</t>
		<h>Carrie Tomlinson was Mrs. John Bower's sister.</h>
	</pair>
	<pair id="113" entailment="YES" task="IE" length="short" >
		<t>Belknap married and lost his first two wives, Cora LeRoy and Carrie Tomlinson, and married Mrs. John Bower, his second wife's sister.</t>
		<h>Belknap was married to Carrie Tomlinson.</h>
	</pair>
	<pair id="114" entailment="YES" task="IE" length="short" >
		<t>Belknap was impeached by a unanimous vote of the House of Representatives for allegedly having received money in return for post tradership appointments.</t>
		<h>Belknap was accused of having received money in return for post tradership appointments.</h>
	</pair>
	<pair id="115" entailment="NO" task="IE" length="short" >
		<t>Belknap was impeached by a unanimous vote of the House of Representatives for allegedly having received money in return for post tradership appointments.</t>
		<h>Belknap received money in return for post tradership appointments.</h>
	</pair>
	<pair id="116" entailment="YES" task="IE" length="short" >
		<t>Vasquez Rocks Natural Area Park is a northern Los Angeles County park acquired by LA County government in the 1970s.</t>
		<h>The Vasquez Rocks Natural Area Park is a property of the LA County government.</h>
	</pair>
	<pair id="117" entailment="YES" task="IE" length="short" >
		<t>Vasquez Rocks are located in the Agua Dulce vicinity between the Antelope Valley and the Santa Clarita Valley just north of Los Angeles and seen easily by motorists driving the Antelope Valley Freeway.</t>
		<h>Agua Dulce is found just north of Los Angeles.</h>
	</pair>
	<pair id="118" entailment="YES" task="IE" length="short" >
		<t>Vasquez Rocks' history began in prehistoric times when the sandstone rocks were uplifted at a picturesque angle, showing their jagged red features. The rock formations are part of the San Andreas Fault.</t>
		<h>Vasquez Rocks are part of the San Andreas Fault.</h>
	</pair>
	<pair id="119" entailment="NO" task="IE" length="short" >
		<t>Vasquez Rocks' history began in prehistoric times when the sandstone rocks were uplifted at a picturesque angle, showing their jagged red features. The rock formations are part of the San Andreas Fault.</t>
		<h>The San Andreas Fault was formed in prehistoric times.</h>
	</pair>
	<pair id="120" entailment="NO" task="IE" length="short" >
		<t>A band of ranchers under the leadership of Pedro Quintanar, upon hearing that Father Bátiz had been killed, seized the local treasury and declared themselves in rebellion.</t>
		<h>Father Bátiz was killed by a band of ranchers.</h>
	</pair>
	<pair id="121" entailment="YES" task="IE" length="short" >
		<t>A band of ranchers under the leadership of Pedro Quintanar, upon hearing that Father Bátiz had been killed, seized the local treasury and declared themselves in rebellion.</t>
		<h>Pedro Quintanar was the leader of a band of ranchers.</h>
	</pair>
	<pair id="122" entailment="YES" task="IE" length="long" >
		<t>Another uprising was led by the mayor of Pénjamo, Guanajuato, Luis Navarro Origel, beginning on September 28. He was defeated by federal troops in the open land around the town, but retreated into the mountains, where he and his men continued as guerrillas.</t>
		<h>Luis Navarro Origel became a guerilla.</h>
	</pair>
	<pair id="123" entailment="YES" task="IE" length="short" >
		<t>This region became the main focal point of the rebellion lead by 27-year-old René Capistran Garza, leader of the Mexican Association of Catholic Youth.</t>
		<h>The Mexican Association of Catholic Youth was lead by René Capistran Garza.</h>
	</pair>
	<pair id="124" entailment="NO" task="IE" length="short" >
		<t>Though Wilkins and his family settled quickly in Italy, it wasn't a successful era for Milan, and Wilkins was allowed to leave in 1987 to join French outfit Paris Saint-Germain.</t>
		<h>Wilkins arrived in Italy in 1987.</h>
	</pair>
	<pair id="125" entailment="NO" task="IE" length="short" >
		<t>Wilkins was chosen for the England's squad which qualified for the 1986 World Cup in Mexico, and played in the opening defeat against Portugal.</t>
		<h>England defeated Portugal in the 1986 World Cup.</h>
	</pair>
	<pair id="126" entailment="YES" task="IE" length="short" >
		<t>André Henri Constant van Hasselt was born at Maastricht, in Limburg. He was educated in his native town, and at the university of Liège.</t>
		<h>André Henri Constant van Hasselt was educated in Maastricht.</h>
	</pair>
	<pair id="127" entailment="NO" task="IE" length="short" >
		<t>In 1833 Van Hasselt left Maastricht, then blockaded by the Belgian forces, and made his way to Brussels, where he became a naturalized Belgian, and was attached to the Bibliotheque de Bourgogne.</t>
		<h>Van Hasselt was of Belgian origin.</h>
	</pair>
	<pair id="128" entailment="YES" task="IE" length="short" >
		<t>Bountiful departed San Francisco 1 April 1944 for Honolulu, returned later that month, and sailed once more 1 May for the western Pacific.</t>
		<h>Bountiful reached Honolulu in April 1944.</h>
	</pair>
	<pair id="129" entailment="YES" task="IE" length="short" >
		<t>Tripontium was initially a military frontier post, established soon after the Roman invasion of Britain around AD 50.</t>
		<h>The Romans arrived in Britain around AD 50.</h>
	</pair>
	<pair id="130" entailment="NO" task="IE" length="short" >
		<t>Metin Kaplan is said to have ordered the murder of his rival Ibrahim Sofu in 1996.</t>
		<h>Ibrahim Sofu was murdered by Metin Kaplan.</h>
	</pair>
	<pair id="131" entailment="NO" task="IE" length="short" >
		<t>In early May 2004 Kaplan lost his refugee status and faced extradition to Turkey, but before German police could arrest him, Kaplan disappeared from Cologne.</t>
		<h>Kaplan was extradited to Turkey.</h>
	</pair>
	<pair id="132" entailment="YES" task="IE" length="short" >
		<t>Families of Britons missing after bombings in Sharm el-Sheikh begun flying out to the Red Sea resort on Tuesday, a Foreign Office spokeswoman said.</t>
		<h>Britons are missing in Sharm el-Sheikh.</h>
	</pair>
	<pair id="133" entailment="NO" task="IE" length="short" >
		<t>The British ambassador to Egypt, Derek Plumbly, told Reuters on Monday that authorities had compiled the list of 10 based on lists from tour companies and from families whose relatives have not been in contact since the bombings.</t>
		<h>Derek Plumbly is a diplomat of Egypt.</h>
	</pair>
	<pair id="134" entailment="NO" task="IE" length="short" >
		<t>The Egyptian government on Tuesday dismissed speculation that a group of missing Pakistanis had helped in the bombings.</t>
		<h>A group of Pakistanis have been arrested for helping in the bombings.</h>
	</pair>
	<pair id="135" entailment="NO" task="IE" length="short" >
		<t>It said it carried out both the Taba and Sharm el-Sheikh attacks "in obedience to the leaders of jihad (holy war) in al Qaeda, Sheikh Osama bin Laden and Sheikh Ayman al-Zawahri" and to avenge the "oppressed brothers in Iraq and Afghanistan".</t>
		<h>Sheikh Osama bin Laden and Sheikh Ayman al-Zawahri are the leaders of al Qaeda.</h>
	</pair>
	<pair id="136" entailment="NO" task="IE" length="short" >
		<t>Egyptian police are investigating the possibility that Mohamed Fulayfel, the brother of one of the Taba bombers, drove a suicide car bomb into the Ghazala Gardens Hotel on Saturday.</t>
		<h>Mohamed Fulayfel carried out a bomb attack in Taba.</h>
	</pair>
	<pair id="137" entailment="YES" task="IE" length="short" >
		<t>Human rights groups say police detained some 2,500 people after the attack on the Hilton hotel in Taba and mistreated many of them.</t>
		<h>Some 2,500 people have been arrested after the attack on the Hilton hotel in Taba.</h>
	</pair>
	<pair id="138" entailment="YES" task="IE" length="short" >
		<t>Rival generic drug maker Mylan Laboratories Inc. reported revenue of $1.3 billion for fiscal 2005.</t>
		<h>Mylan Laboratories Inc. earned $1.3 billion in fiscal year 2005.</h>
	</pair>
	<pair id="139" entailment="NO" task="IE" length="short" >
		<t>After the deal closes, Teva will generate sales of about $7 billion a year, the company said.</t>
		<h>Teva earns $7 billion a year.</h>
	</pair>
	<pair id="140" entailment="NO" task="IE" length="short" >
		<t>"After arresting Omar, police evacuated up to 100 homes and sent a bomb squad into the Small Heath neighborhood (search) in Birmingham, a city some 120 miles northwest of London."</t>
		<h>Omar resided in the Small Heath neighborhood.</h>
	</pair>
	<pair id="141" entailment="NO" task="IE" length="short" >
		<t>"Dozens of anti-terrorist police a swept into a neighborhood of Britain's second-largest city to arrest Omar, a Somali citizen with British residency who is suspected in the attack on the Warren Street subway station."</t>
		<h>Omar is of British origin.</h>
	</pair>
	<pair id="142" entailment="NO" task="IE" length="short" >
		<t>Police also released another photograph of a suspect who tried to detonate a bomb on a train near the Shepherd's Bush subway station.</t>
		<h>A bomb attack took place near the Shepherd's Bush subway station.</h>
	</pair>
	<pair id="143" entailment="NO" task="IE" length="short" >
		<t>Police also released another photograph of a suspect who tried to detonate a bomb on a train near the Shepherd's Bush subway station.</t>
		<h>Police released a suspect who tried to detonate a bomb.</h>
	</pair>
	<pair id="144" entailment="YES" task="IE" length="short" >
		<t>When President Ronald Reagan implemented the Economic Recovery Tax Act in 1981, he gradually cut taxes across the board by 25%.</t>
		<h>Reagan reduced taxes by 25%.</h>
	</pair>
	<pair id="145" entailment="NO" task="IE" length="short" >
		<t>Debbie Inker is a CPA who has lived in Israel since 2002.</t>
		<h>Debbie Inker is a citizen of Israel.</h>
	</pair>
	<pair id="146" entailment="NO" task="IE" length="short" >
		<t>It is in the best interests of the Israeli government, the Israeli economy, and Israeli citizens, for the government to negotiate a social security treaty with the US as soon as possible.</t>
		<h>The US has made a treaty with Israeli government.</h>
	</pair>
	<pair id="147" entailment="NO" task="IE" length="short" >
		<t>Pinkerton is an active member of St. Bernard Church and has worked in a variety of ministries including religious education, music and the jail ministry.</t>
		<h>Pinkerton is a minister of St. Bernard Church.</h>
	</pair>
	<pair id="148" entailment="YES" task="IE" length="short" >
		<t>Beverly served in various internships including administrative assistant at the Wabash County Economic Development Corporation (WEDCOR).</t>
		<h>Beverly worked for WEDCOR.</h>
	</pair>
	<pair id="149" entailment="YES" task="IE" length="short" >
		<t>Joining Pinkerton at the Chamber of Commerce, is Lindsey Beverly, who will be the new executive assistant.</t>
		<h>Pinkerton works with Beverly.</h>
	</pair>
	<pair id="150" entailment="NO" task="IE" length="short" >
		<t>Dean Lynn Hart was arrested Tuesday at his Storey County home after the attack at a Reno residence in the 4200 block of Truckee River Trail.</t>
		<h>Dean Lynn Hart lives in Truckee River Trail.</h>
	</pair>
	<pair id="151" entailment="YES" task="IE" length="short" >
		<t>Dean Lynn Hart was arrested Tuesday at his Storey County home after the attack at a Reno residence in the 4200 block of Truckee River Trail.</t>
		<h>Dean Lynn Hart resides in Storey County.</h>
	</pair>
	<pair id="152" entailment="YES" task="IE" length="short" >
		<t>Eiken teamed with ABC Marketing, Inc. - a small firm owned by local Jefferson Citian Alan Baird.</t>
		<h>Baird was the owner of ABC Marketing, Inc.</h>
	</pair>
	<pair id="153" entailment="NO" task="IE" length="short" >
		<t>"Baird and Eiken also selected a manufacturer, LANGCO Tools and Plastic, Inc., in Oran, Missouri."</t>
		<h>Baird and Eiken bought LANGCO Tools and Plastic.</h>
	</pair>
	<pair id="154" entailment="NO" task="IE" length="short" >
		<t>McDonald's announced yesterday that it was joining with DreamWorks Animation SKG to create promotions based on the studio's film characters, including Shrek.</t>
		<h>Shrek was produced by McDonald's.</h>
	</pair>
	<pair id="155" entailment="YES" task="IE" length="short" >
		<t>"It's irresponsible," said Susan Linn, a psychologist at the Judge Baker Children's Center in Boston and author of the book "Consuming Kids."</t>
		<h>"Consuming Kids" was written by Susan Linn.</h>
	</pair>
	<pair id="156" entailment="NO" task="IE" length="short" >
		<t>"It's irresponsible," said Susan Linn, a psychologist at the Judge Baker Children's Center in Boston and author of the book "Consuming Kids."</t>
		<h>Susan Linn is the head of the Judge Baker Children's Center.</h>
	</pair>
	<pair id="157" entailment="YES" task="IE" length="short" >
		<t>Mr. Katzenberg is a former Disney executive and was involved in a high-profile lawsuit against the company to recover money he felt he was owed.</t>
		<h>Katzenberg filed a suit against Disney.</h>
	</pair>
	<pair id="158" entailment="YES" task="IE" length="short" >
		<t>Mr. Gotti, who is already serving nine years on extortion charges, was sentenced to an additional 25 years by Judge Richard D. Casey of Federal District Court.</t>
		<h>Gotti was accused of extortion.</h>
	</pair>
	<pair id="159" entailment="NO" task="IE" length="short" >
		<t>Yesterday's sentence was for Peter Gotti's conviction last December on other extortion charges as well as on charges of ordering the murder - ultimately unsuccessful - of Salvatore Gravano.</t>
		<h>Salvatore Gravano was killed by Peter Gotti.</h>
	</pair>
	<pair id="160" entailment="YES" task="IE" length="short" >
		<t>Mr. Gotti, who is already serving nine years on extortion charges, was sentenced to an additional 25 years by Judge Richard D. Casey of Federal District Court.</t>
		<h>Casey serves as a judge at the Federal District Court.</h>
	</pair>
	<pair id="161" entailment="NO" task="IE" length="short" >
		<t>The demonstrators, convoked by the solidarity with Latin America committee, verbally attacked Salvadoran President Alfredo Cristiani.</t>
		<h>President Alfredo Cristiani was attacked by demonstrators.</h>
	</pair>
	<pair id="162" entailment="YES" task="IE" length="long" >
		<t>President Vinicio Cerezo has tacitly blamed President Alfredo Cristiani's administration for the crisis which prevails in the country as a result of the Farabundo Marti National Liberation Front's (FMLN) offensive which was launched on Saturday 11 November.</t>
		<h>FMLN launched an offensive on 11 November.</h>
	</pair>
	<pair id="163" entailment="NO" task="IE" length="long" >
		<t>President Vinicio Cerezo has tacitly blamed President Alfredo Cristiani's administration for the crisis which prevails in El Salvador as a result of the Farabundo Marti National Liberation Front's (FMLN) offensive which was launched on Saturday 11 November.</t>
		<h>Alfredo Cristiani caused a crisis in El Salvador.</h>
	</pair>
	<pair id="164" entailment="NO" task="IE" length="long" >
		<t>Governor Tim Pawlenty of Minnesota signed a bill into law on Thursday that requires the state to generate a significant amount of its energy needs from renewable sources. The amount of power generated by wind turbines in the state stands now at 895 megawatts.</t>
		<h>The amount of power produced in Minnesota stands at 895 megawatts.</h>
	</pair>
	<pair id="165" entailment="YES" task="IE" length="short" >
		<t>The President of the Italian Republic, Giorgio Napolitano, has asked Romano Prodi today to stay on as Prime Minister, but Prodi will need to pass a confidence vote as soon as possible.</t>
		<h>Romano Prodi is the Italian Prime Minister.</h>
	</pair>
	<pair id="166" entailment="YES" task="IE" length="short" >
		<t>On 19 February 2007, XM Satellite Radio and Sirius Satellite Radio announced a move that will change the face of satellite radio in the United States and Canada: XM and Sirius will be merging, creating a single satellite radio provider.</t>
		<h>XM Satellite Radio will merge with Sirius Satellite Radio.</h>
	</pair>
	<pair id="167" entailment="YES" task="IE" length="short" >
		<t>On 19 February 2007, XM Satellite Radio and Sirius Satellite Radio announced a move that will change the face of satellite radio in the United States and Canada: XM and Sirius will be merging, creating a single satellite radio provider.</t>
		<h>XM and Sirius are providers of satellite radio.</h>
	</pair>
	<pair id="168" entailment="YES" task="IE" length="short" >
		<t>Sirius CEO Mel Karmazin will retain his CEO title in the new company.</t>
		<h>Mel Karmazin is an executive of Sirius.</h>
	</pair>
	<pair id="169" entailment="YES" task="IE" length="short" >
		<t>Fulham pressed for an equalizer, but Manchester United prevailed, continuing their winning run this Premiere League season.</t>
		<h>Manchester United defeated Fulham.</h>
	</pair>
	<pair id="170" entailment="NO" task="IE" length="short" >
		<t>A best picture nomination for the Genie Awards was also given to "Trailer Park Boys: The Movie," one of the few successful domestic films at Canadian box offices in 2006.</t>
		<h>"Trailer Park Boys" was awarded a best picture prize.</h>
	</pair>
	<pair id="171" entailment="YES" task="IE" length="short" >
		<t>India's yearly pilgrimage to the Ganges river, worshiped by Hindus as the goddess Ganga, is the worlds largest gathering of people, with around 70 million participants, dwarfing other religious pilgrimages.</t>
		<h>Around 70 million people participate in pilgrimage to the Ganges river.</h>
	</pair>
	<pair id="172" entailment="NO" task="IE" length="short" >
		<t>This year thousands of Hindu Holy Men, also known as sadhus, threatened to boycott festivals during their pilgrimage to the Ganges, where their rituals involve washing away their sins by bathing in the water.</t>
		<h>Hindu Holy Men boycotted festivals during their pilgrimage to the Ganges.</h>
	</pair>
	<pair id="173" entailment="YES" task="IE" length="long" >
		<t>Prince Laurent of Belgium, the youngest son of King Albert II of Belgium, has been questioned last night by the federal police and is attending today's court session in Hasselt in a marine fraud case that has gripped Belgian media since last December.</t>
		<h>King Albert II of Belgium is the father of Prince Laurent.</h>
	</pair>
	<pair id="174" entailment="NO" task="IE" length="short" >
		<t>Adam DePrisco, a 19-year-old from Woodbridge, Ontario, was found dead in Acapulco, Mexico on Saturday.</t>
		<h>Adam DePrisco was killed in Mexico.</h>
	</pair>
	<pair id="175" entailment="YES" task="IE" length="short" >
		<t>DePrisco is the third Canadian who has recently died in Mexico, after Nancy and Domenic Ianiero, a couple also from Woodbridge, who were stabbed to death at a luxury resort hotel near Cancun, also a popular vacation destination.</t>
		<h>Nancy and Domenic Ianiero had Canadian citizenship.</h>
	</pair>
	<pair id="176" entailment="YES" task="IE" length="short" >
		<t>DePrisco is the third Canadian who has recently died in Mexico, after Nancy and Domenic Ianiero, a couple also from Woodbridge, who were stabbed to death at a luxury resort hotel near Cancun, also a popular vacation destination.</t>
		<h>Nancy Ianiero was killed in Mexico.</h>
	</pair>
	<pair id="177" entailment="YES" task="IE" length="short" >
		<t>In a move widely viewed as surprising, the Bank of England raised UK interest rates from 5% to 5.25%, the highest in five years.</t>
		<h>UK interest rates went up from 5% to 5.25%.</h>
	</pair>
	<pair id="178" entailment="YES" task="IE" length="short" >
		<t>As of Friday, January 12, three people in Saskatchewan had succumbed to the storm.</t>
		<h>Three people were killed by a storm in Saskatchewan.</h>
	</pair>
	<pair id="179" entailment="NO" task="IE" length="short" >
		<t>The dispute has come up between the manufacturer of the iPhone (which was presented on Wednesday for the first time) - Apple Inc. - and a leader in network and communication systems, based in San Jose - Cisco.</t>
		<h>Apple Inc. is based in San Jose.</h>
	</pair>
	<pair id="180" entailment="NO" task="IE" length="short" >
		<t>The dispute has come up between the manufacturer of the iPhone (which was resented on Wednesday for the first time) - Apple Inc. - and a leader in network and communication systems, based in San Jose - Cisco.</t>
		<h>iPhone is produced by Cisco.</h>
	</pair>
	<pair id="181" entailment="NO" task="IE" length="short" >
		<t>Cisco states that it has received the trademark in 2000, when the company overtook Infogear Technology Corp., which took place in 1996.</t>
		<h>Cisco was acquired by Infogear Technology Corp.</h>
	</pair>
	<pair id="182" entailment="NO" task="IE" length="short" >
		<t>The same storm has caused more than 125,000 people to lose power near St. Louis, Missouri and power officials say that they are "still losing people," said Springfield's City Utilities spokesman, Ern DeCamp.</t>
		<h>125,000 were killed by a storm.</h>
	</pair>
	<pair id="183" entailment="NO" task="IE" length="short" >
		<t>Following a magnitude 8.3 earthquake in the Pacific Ocean, Japan's Meteorological Agency has issued a Tsunami warning for the north-eastern coast of Hokkaido and a lesser warning for Honshu.</t>
		<h>A tsunami hit the north-eastern coast of Hokkaido.</h>
	</pair>
	<pair id="184" entailment="YES" task="IE" length="short" >
		<t>A serial killer on Mumbai's streets killed yet another person last night; making the latter one of five young men murdered recently.</t>
		<h>Five men have been killed by a serial killer in Mumbai.</h>
	</pair>
	<pair id="185" entailment="NO" task="IE" length="short" >
		<t>Mumbai Police have established a 90-man team tasked with nabbing the serial killer, who a senior police official compared to Raman Raghav, who bludgeoned 9 pavement dwellers in their sleep in the 60s.</t>
		<h>Raman Raghav works as a senior police official.</h>
	</pair>
	<pair id="186" entailment="YES" task="IE" length="short" >
		<t>Mumbai Police have established a 90-man team tasked with nabbing the serial killer, who a senior police official compared to Raman Raghav, who bludgeoned 9 pavement dwellers in their sleep in the 60s.</t>
		<h>9 people were assassinated by Raman Raghav.</h>
	</pair>
	<pair id="187" entailment="YES" task="IE" length="long" >
		<t>Arnold Schwarzenegger, best known for his role in The Terminator and being the Governor of California (which earned him the nickname The Governator), has been invited by the Prime Minister's Office to visit Canada. Schwarzenegger is reported to have higher expectations for reducing greenhouse gas emissions than Prime Minister Stephen Harper.</t>
		<h>Stephen Harper is the Prime Minister of Canada.</h>
	</pair>
	<pair id="188" entailment="YES" task="IE" length="short" >
		<t>The Canadian PM and "The Governator" first met when they went to Mexico for the inauguration of Felipe Calderón, the president of Mexico.</t>
		<h>The Canadian PM attended the inauguration of the president of Mexico.</h>
	</pair>
	<pair id="189" entailment="NO" task="IE" length="short" >
		<t>China has shot down one of their old weather satellites with a ballistic missile and the United States is concerned about the test.</t>
		<h>China attacked the United States.</h>
	</pair>
	<pair id="190" entailment="YES" task="IE" length="short" >
		<t>The American computer company Apple has reached 78 percent increase in its profits during the last quarter, which ended December 30, 2006.</t>
		<h>Apple's profits rose by 78 percent during the last quarter of 2006.</h>
	</pair>
	<pair id="191" entailment="YES" task="IE" length="long" >
		<t>A woman who disappeared in the jungles of Cambodia at the age of 8, has been found after having lived as a feral child for 19 years. She is identified as Rochom P'ngieng, who disappeared in 1988, when tending buffalos in a remote part of the jungles of north-eastern Cambodia.</t>
		<h>Rochom P'ngieng disappeared in the jungles of Cambodia.</h>
	</pair>
	<pair id="192" entailment="NO" task="IE" length="long" >
		<t>Philippine human rights commission (CHR) together with various local government officials branded "overkill" the police assault on the Iloilo provincial capitol on Wednesday. In an attempt to arrest Governor Niel Tupas, Sr. and seize control of the capitol, hundreds of policemen armed with M-16 rifles stormed the capitol, smashed glass doors and destroyed padlocked iron gates. The rifles were pointed at civilians.</t>
		<h>Philippine civilians were killed by police.</h>
	</pair>
	<pair id="193" entailment="NO" task="IE" length="long" >
		<t>Philippine human rights commission (CHR) together with various local government officials branded "overkill" the police assault on the Iloilo provincial capitol on Wednesday. In an attempt to arrest Governor Niel Tupas, Sr. and seize control of the capitol, hundreds of policemen armed with M-16 rifles stormed the capitol, smashed glass doors and destroyed padlocked iron gates. The rifles were pointed at civilians.</t>
		<h>Niel Tupas was arrested during a police assault.</h>
	</pair>
	<pair id="194" entailment="NO" task="IE" length="short" >
		<t>Baena Soares was evacuated from the Sheraton Hotel to the headquarters of the armed forces staff where he met with the "highest Salvadoran authorities," according to diplomatic and military sources”.</t>
		<h>Baena Soares was arrested by the armed forces.</h>
	</pair>
	<pair id="195" entailment="YES" task="IE" length="short" >
		<t>The FMLN launched this aggression with all of its forces, chiefly using a concentration of weapons and fighters in the San Salvador metropolitan zone.</t>
		<h>The FMLN carried out an attack in San Salvador.</h>
	</pair>
	<pair id="196" entailment="YES" task="IE" length="short" >
		<t>There are no reports so far as to whether any relatives have claimed the bodies of the four military men who were reportedly killed when the plane crashed.</t>
		<h>Four military men died in a plane crash.</h>
	</pair>
	<pair id="197" entailment="YES" task="IE" length="short" >
		<t>In his first play of Winter Universiade 2007 Hockey team of Canada defeated USA 5-0, while in another game the home team of Italy lost to Kazakhstan 3-1.</t>
		<h>Canada beat USA.</h>
	</pair>
	<pair id="198" entailment="NO" task="IE" length="short" >
		<t>In his first play of Winter Universiade 2007 Hockey team of Canada defeated USA 5-0, while in another game the home team of Italy lost to Kazakhstan 3-1.</t>
		<h>Italy beat Kazakhstan.</h>
	</pair>
	<pair id="199" entailment="YES" task="IE" length="long" >
		<t>In the United States, a stabbing at the Lincoln-Sudbury Regional High School in Sudbury, Massachusetts has left a 15-year old student dead. The stabbing happened around 7:20 am EST, before classes had started. A fight broke out in a boys' bathroom between the 15-year old victim, James Alenson and 16-year-old suspect John Odgren, the fight spilled out in the hallway, where the stabbing occurred.</t>
		<h>John Odgren is suspected of stabbing James Alenson.</h>
	</pair>
	<pair id="200" entailment="NO" task="IE" length="long" >
		<t>In the United States, a stabbing at the Lincoln-Sudbury Regional High School in Sudbury, Massachusetts has left a 15-year old student dead. The stabbing happened around 7:20 am EST, before classes had started. A fight broke out in a boys' bathroom between the 15-year old victim, James Alenson and 16-year-old suspect John Odgren, the fight spilled out in the hallway, where the stabbing occurred.</t>
		<h>John Odgren died at the Lincoln-Sudbury Regional High School.</h>
	</pair>
	<pair id="201" entailment="YES" task="IR" length="short" >
		<t>Berlin has a new landmark. Among the cranes which still dominate the skyline of Europe's newest capital now stands a chancellery, where the head of government Gerhard Schroeder will live and the German cabinet will hold its regular meetings.</t>
		<h>New buildings have been erected in Berlin.</h>
	</pair>
	<pair id="202" entailment="NO" task="IR" length="short" >
		<t>The Reichstag building in Berlin was constructed to house the Reichstag, the original parliament of the German Empire. It was opened in 1894 and housed the Reichstag until 1933.</t>
		<h>New buildings have been erected in Berlin.</h>
	</pair>
	<pair id="203" entailment="YES" task="IR" length="long" >
		<t>Only a few of the embassies, mainly those of states accredited in the German Democratic Republic (GDR), were able to make use of existing buildings in Berlin. The majority of the embassies had to have new buildings erected or buildings that were already in place adapted for this new use.</t>
		<h>New buildings have been erected in Berlin.</h>
	</pair>
	<pair id="204" entailment="NO" task="IR" length="long" >
		<t>The theory proved to be extremely precise and became the prototype for the electroweak theory, which draws the electromagnetic and weak nuclear forces into a single model, and won the 1979 Nobel for Sheldon L. Glashow, Abdus Salam and Steven Weinberg.</t>
		<h>The electroweak theory was recently confirmed.</h>
	</pair>
	<pair id="205" entailment="NO" task="IR" length="long" >
		<t>A discovery of the acceleration of the universe has changed the way we are thinking about the problem of the vacuum energy. Instead of trying to explain why it is zero, we are trying to understand why it is anomalously small. Recent cosmological observations have shown that the universe is flat, or almost exactly flat, and confirmed many other predictions of inflationary theory.</t>
		<h>The electroweak theory was recently confirmed.</h>
	</pair>
	<pair id="206" entailment="YES" task="IR" length="short" >
		<t>It didn't happen because the cream of England's thugs was smoking pot which is easily and legally available in the Netherlands.</t>
		<h>Drugs in Holland are easily bought.</h>
	</pair>
	<pair id="207" entailment="YES" task="IR" length="short" >
		<t>The Netherlands' vaunted drug policies - legalizing the public sale of cannabis products in the now-famous coffee shops and adopting a generally lenient attitude toward drug use - have turned the country into the narcotics capital of western Europe.</t>
		<h>Drugs in Holland are easily bought.</h>
	</pair>
	<pair id="208" entailment="YES" task="IR" length="long" >
		<t>Heavy rains across central and eastern Europe have created flooding conditions not seen for centuries, killing more than 100 people, forcing the evacuation of hundreds of thousands of others, and devastating historic city centres in Germany and the Czech Republic. Flooding also has hit communities in Austria, Slovakia, Russia and Romania.</t>
		<h>Floods ravage Europe.</h>
	</pair>
	<pair id="209" entailment="YES" task="IR" length="short" >
		<t>Rescue workers completed an airlift evacuation of a half-submerged riverside district of the Swiss capital Thursday as large parts of central and southern Europe were hit by flooding that killed at least 42 people.</t>
		<h>Floods ravage Europe.</h>
	</pair>
	<pair id="210" entailment="YES" task="IR" length="short" >
		<t>Huge celebrations have been held in Romania and Bulgaria to mark their accession to the European Union, 17 years after the fall of Communism.</t>
		<h>European Union expands its membership.</h>
	</pair>
	<pair id="211" entailment="YES" task="IR" length="short" >
		<t>The EU enlargement to 25 countries took place on 1 May 2004 when 10 of the 12 candidates joined.  Bulgaria and Romania followed on 1 January 2007.</t>
		<h>European Union expands its membership.</h>
	</pair>
	<pair id="212" entailment="NO" task="IR" length="short" >
		<t>The European Union is an economic heavyweight, but it is not a monolith. It works for the good of its own members but it also takes into account the global good.</t>
		<h>European Union expands its membership.</h>
	</pair>
	<pair id="213" entailment="NO" task="IR" length="short" >
		<t>As late as 1850, however, when it was possible for conscientious objectors to secure exemption from service by hiring a substitute, most of the Dutch church leaders were opposed to voluntary service in the army.</t>
		<h>French conscientious objectors are given special tasks.</h>
	</pair>
	<pair id="214" entailment="NO" task="IR" length="short" >
		<t>Almost a century of French history has come to an end as the country's last conscripts completed their military service.</t>
		<h>French conscientious objectors are given special tasks.</h>
	</pair>
	<pair id="215" entailment="NO" task="IR" length="short" >
		<t>Such high profile athletes as baseball's Darryl Strawberry and Dwight Gooden, cycling's Gilberto Simoni, and soccer's Diego Maradona have all indelibly linked cocaine and sports in the minds of countless sports fans.</t>
		<h>Drug use is prevalent among soccer players.</h>
	</pair>
	<pair id="216" entailment="YES" task="IR" length="long" >
		<t>Pierre Bérégovoy died on 1 May 1993, in Paris after being transported by helicopter from Nevers (Nièvre), where he had been found an hour earlier, in a coma with two bullets in the head. The second bullet was attributed to a nervous reflex. Police investigators ruled his death as a suicide, confirming his bodyguard's deposition, who claimed the former prime minister was with him when he grabbed the guard's gun, which is more plausible than the first version of events which appeared in the press relating that Bérégovoy had returned alone to the car and had taken the gun from the glove box.</t>
		<h>Pierre Bérégovoy commits suicide.</h>
	</pair>
	<pair id="217" entailment="YES" task="IR" length="short" >
		<t>Pierre Beregovoy, until a month ago Prime Minister of France, apparently left no message when he shot himself on Saturday with a borrowed gun.</t>
		<h>Pierre Bérégovoy commits suicide.</h>
	</pair>
	<pair id="218" entailment="NO" task="IR" length="short" >
		<t>First, we harvest greenhouse gas (biogas methane) not just from livestock manure and used water, but also crop residues and certain food wastes, which constitute feedstock for the anaerobic digester.</t>
		<h>Methane is harvested for fuel.</h>
	</pair>
	<pair id="219" entailment="NO" task="IR" length="long" >
		<t>The Cold War led to increased international broadcasting, as Communist and non-Communist states attempted to influence each other's domestic population. In addition to the U.S.-Soviet cold war, the Chinese-Russian border dispute led to an increase of the numbers of transmitters aimed at the two nations, and the development of new techniques such as playing tapes backwards for reel-to-reel recorders.</t>
		<h>Radio use increases during wars.</h>
	</pair>
	<pair id="220" entailment="NO" task="IR" length="short" >
		<t>Following the success of radio during war, the Army produced a Field Manual entitled "Psychological Warfare Operations (FM 33-5)" in 1955 that discussed the importance of radio broadcasts to support U.S. military operations.</t>
		<h>Radio use increases during wars.</h>
	</pair>
	<pair id="221" entailment="YES" task="IR" length="short" >
		<t>The text duly became the Constitution of the Republic of South Africa in 1996 and came into effect in February 1997. It has been amended twelve times since its adoption.</t>
		<h>A new Constitution was adopted in South Africa.</h>
	</pair>
	<pair id="222" entailment="NO" task="IR" length="short" >
		<t>We are extremely proud, that the new constitution asserts equality among South Africa's languages; and that, for the first time, the languages particularly of the Khoi, Nama and San communities will receive the attention they deserve.</t>
		<h>A new Constitution was adopted in South Africa.</h>
	</pair>
	<pair id="223" entailment="NO" task="IR" length="short" >
		<t>If the proposed amendments are accepted by the meeting, the new Constitution or By-Laws, with amendments, must be ratified at the next AGM of the Society.</t>
		<h>A new Constitution was adopted in South Africa.</h>
	</pair>
	<pair id="224" entailment="YES" task="IR" length="short" >
		<t>53 members of the Solar Temple were found dead at two locations in Switzerland near Geneva.</t>
		<h>Solar Temple members were found dead.</h>
	</pair>
	<pair id="225" entailment="YES" task="IR" length="short" >
		<t>The Order of the Solar Temple lost 69 members in mass suicides in Switzerland, Canada and France between 1994 and 1995, according to the prosecutor's office.</t>
		<h>Solar Temple members were found dead.</h>
	</pair>
	<pair id="226" entailment="NO" task="IR" length="short" >
		<t>The Order of the Solar Temple was a doomsday cult heavily involved in money laundering and arms trafficking.</t>
		<h>Solar Temple members were found dead.</h>
	</pair>
	<pair id="227" entailment="NO" task="IR" length="short" >
		<t>This overview discusses the main methods of contraception (birth control) used in the United States and their advantages and disadvantages.</t>
		<h>UN Conference discusses birth control.</h>
	</pair>
	<pair id="228" entailment="YES" task="IR" length="long" >
		<t>At the UN Conference on Population in Cairo 1994, a number of Muslim countries joined hands with the Vatican in opposing contraceptives and abortion. On the occasion of this UN conference, the Rabita called a meeting chaired by the Saudi king, where a resolution was passed "against the legalization of abortion against a policy of con­ceding sexual rights to adolescents and unmarried persons against raising the marriageable age."</t>
		<h>UN Conference discusses birth control.</h>
	</pair>
	<pair id="229" entailment="YES" task="IR" length="short" >
		<t>As international travel booms, the United States is fast losing market share in large part, industry executives say, because for many non-Americans, it has become simply too much of a hassle to get into the country since Sept. 11, 2001.</t>
		<h>Tourism falls in the U.S.</h>
	</pair>
	<pair id="230" entailment="NO" task="IR" length="short" >
		<t>You can contact us several ways: write us, phone us, email us, or fill out the form below and submit it. We'll be happy to provide any information and assistance we can. Cedar Falls Tourism and Visitors Bureau.</t>
		<h>Tourism falls in the U.S.</h>
	</pair>
	<pair id="231" entailment="YES" task="IR" length="short" >
		<t>The U.S. plan to require people traveling between the United States and Canada to have passports or similar identification is already hurting cross-border tourism, and it's not even in effect yet, tourism officials say.</t>
		<h>Tourism falls in the U.S.</h>
	</pair>
	<pair id="232" entailment="NO" task="IR" length="short" >
		<t>This position requires other modes of transport to become more efficient and capable of meeting customer service requirements.</t>
		<h>European Industry becomes more competitive.</h>
	</pair>
	<pair id="233" entailment="YES" task="IR" length="short" >
		<t>Girard will add to his list of honors and achievements this month, when he is inducted into the august French Academy, a body of 40 members founded by Cardinal de Richelieu in 1635.</t>
		<h>The French Academy was founded by Richelieu.</h>
	</pair>
	<pair id="234" entailment="YES" task="IR" length="short" >
		<t>Richelieu was also a great patron of the arts. He rebuilt the Sorbonne in Paris, supported promising writers and founded the French Academy.</t>
		<h>The French Academy was founded by Richelieu.</h>
	</pair>
	<pair id="235" entailment="YES" task="IR" length="short" >
		<t>In late November Sydney was covered in smoke after raging fires in the Blue Mountains. One of the major fires was lit by a lightning strike near Burra Korain Head inside the Blue Mountains National Park on 13 November.</t>
		<h>A bush fire has started near Sydney.</h>
	</pair>
	<pair id="236" entailment="YES" task="IR" length="short" >
		<t>Officials said Monday that arsonists were likely responsible for lighting some of the more than 50 wildfires that raged over the weekend around Sydney, destroying seven homes and bringing an early, menacing start to Australia's fire season.</t>
		<h>A bush fire has started near Sydney.</h>
	</pair>
	<pair id="237" entailment="NO" task="IR" length="short" >
		<t>Starts are never the same on Sydney Harbour. There are literally thousands of spectator craft, fickle winds, local eddies and choppy water.</t>
		<h>A bush fire has started near Sydney.</h>
	</pair>
	<pair id="238" entailment="NO" task="IR" length="long" >
		<t>Over the past two decades, the number of fires and fire casualties and the economic losses have decreased steadily. Nevertheless, on an average day in 2001, fire departments responded to more than 4,750 fires, 10 people died, and 56 citizens were injured.</t>
		<h>Firefighter casualties are higher.</h>
	</pair>
	<pair id="239" entailment="YES" task="IR" length="long" >
		<t>While the Gulf War allies were victorious on the battlefield, researchers thus far are being defeated in efforts to find out what has made so many of the veterans sick. But two new studies indicate the veterans are not much more likely to die or be hospitalized than soldiers who did not fight in the region.</t>
		<h>Gulf war soldiers complain of illness.</h>
	</pair>
	<pair id="240" entailment="YES" task="IR" length="short" >
		<t>An independent inquiry has backed Gulf War veterans claims that some did suffer ill-health as a result of their service in the 1991 conflict.</t>
		<h>Gulf war soldiers complain of illness.</h>
	</pair>
	<pair id="241" entailment="NO" task="IR" length="short" >
		<t>This study will compare pre and post-deployment health status of military personnel deployed to the Middle East.</t>
		<h>Gulf war soldiers complain of illness.</h>
	</pair>
	<pair id="242" entailment="NO" task="IR" length="short" >
		<t>The European Commission today adopted a Communication setting out a new strategic framework for the European Union's relations with Asia in the coming decade.</t>
		<h>Europe adopts a single currency.</h>
	</pair>
	<pair id="243" entailment="NO" task="IR" length="long" >
		<t>Initially, the EU consisted of six countries: Belgium, Germany, France, Italy, Luxembourg, and the Netherlands. Denmark, Ireland, and the United Kingdom joined in 1973, Greece in 1981, Spain and Portugal in 1986, Austria, Finland, and Sweden in 1995. The largest expansion occurred in 2004 with 10 new countries joining.</t>
		<h>The European economic area expands.</h>
	</pair>
	<pair id="244" entailment="NO" task="IR" length="short" >
		<t>However, Norway's key offshore petroleum sector is expanding strongly in 1993, and should remain a principal economic activity for the next several decades, thanks to continuing field developments and exploration activity.</t>
		<h>European economic area expands.</h>
	</pair>
	<pair id="245" entailment="NO" task="IR" length="short" >
		<t>All regions have recorded a steadily decreasing accident rate over the past seven years, except for Africa.</t>
		<h>Airplane accidents are decreasing.</h>
	</pair>
	<pair id="246" entailment="YES" task="IR" length="short" >
		<t>Overall the accident rate worldwide for commercial aviation has been falling fairly dramatically especially during the period between 1950 and 1970, largely due to the introduction of new technology during this period.</t>
		<h>Airplane accidents are decreasing.</h>
	</pair>
	<pair id="247" entailment="NO" task="IR" length="short" >
		<t>Most studies show no significant increased risk associated with the use of oestrogens for less than 1 year. The greatest risk appears associated with prolonged use with increased risks of 15- to 24-fold for 5 to 10 years or more.</t>
		<h>Postmenopausal pregnancy is subject to risks.</h>
	</pair>
	<pair id="248" entailment="YES" task="IR" length="long" >
		<t>At present, establishing pregnancy in postmenopausal women is more an ethical than a medical issue, partly because the information reported on pregnancy in postmenopausal women is insufficient to determine a reliable risk profile. In these women cardiovascular ageing accelerates. Therefore, until proven otherwise, postmenopausal women should be considered particularly at increased risk for vascular complications during pregnancy.</t>
		<h>Postmenopausal pregnancy is subject to risks.</h>
	</pair>
	<pair id="249" entailment="YES" task="IR" length="short" >
		<t>The WTO administers the agreements, handles trade disputes, monitors national trade policies, provides technical assistance and training for developing countries, and cooperates with other international organizations.</t>
		<h>World Trade Organization mediates trade disputes.</h>
	</pair>
	<pair id="250" entailment="YES" task="IR" length="short" >
		<t>Disputes in the WTO are essentially about broken promises. WTO members have agreed that if they believe fellow-members are violating trade rules, they will use the multilateral system of settling disputes instead of taking action unilaterally.</t>
		<h>World Trade Organization mediates trade disputes.</h>
	</pair>
	<pair id="251" entailment="NO" task="IR" length="short" >
		<t>The World Trade Organization is in many ways similar to the splitting of the atom. Both have great potential for productivity and destruction.</t>
		<h>World Trade Organization mediates trade disputes.</h>
	</pair>
	<pair id="252" entailment="YES" task="IR" length="long" >
		<t>After 1992, the "Clean Hands" investigation of political corruption brought about the most serious political crisis in the history of the Italian Republic, quickly extending to the uppermost levels of the political and economic system. In a matter of months, the magistracy uncovered a scene of corruption and political illegality without precedent in the history of the western democracies, involving the entire political class of the country and broad sectors of its business community.</t>
		<h>High-level political corruption is present in Italy.</h>
	</pair>
	<pair id="253" entailment="NO" task="IR" length="short" >
		<t>In Italy's weak party system, the political influence of powerful individual legislators trumped the political imperatives of the ruling parties.</t>
		<h>High-level political corruption is present in Italy.</h>
	</pair>
	<pair id="254" entailment="NO" task="IR" length="long" >
		<t>This course is designed to give the student a fundamental training in logic so that he can equip himself with the basic knowledge of logic, and accustom himself to logical thinking. This course includes: the uses of language, deduction and induction.</t>
		<h>Deduction and induction are used to teach English.</h>
	</pair>
	<pair id="255" entailment="YES" task="IR" length="short" >
		<t>Many of the Vikings who travelled to Scotland, and other parts of Europe were traders or peaceful settlers looking for land to farm.</t>
		<h>Vikings landed in Scotland.</h>
	</pair>
	<pair id="256" entailment="YES" task="IR" length="short" >
		<t>Evidence suggests that the Vikings invaded certain areas of Scotland, including the Outer Hebrides, Shetland, and some of Caithness and Sutherland, and settled there.</t>
		<h>Vikings landed in Scotland.</h>
	</pair>
	<pair id="257" entailment="NO" task="IR" length="short" >
		<t>Just to keep their big bodies warm, they have to eat up to one tenth of their body weight every day.</t>
		<h>Information about what manatees eat is available.</h>
	</pair>
	<pair id="258" entailment="YES" task="IR" length="short" >
		<t>Manatees are vegetarians. They eat sea grass and other vegetation such as algae that they find in the shallow waters that they live in.</t>
		<h>Information about what manatees eat is available.</h>
	</pair>
	<pair id="259" entailment="YES" task="IR" length="long" >
		<t>They consume huge quantities of food each day-a large adult can eat several hundred pounds of vegetation daily-mostly from shallow waters and near shore. Manatees also occasionally eat fish and snails, which are an important source of calcium, phosphorus, and protein.</t>
		<h>Information about what manatees eat is available.</h>
	</pair>
	<pair id="260" entailment="NO" task="IR" length="short" >
		<t>Hubble celebrates 15th anniversary with spectacular new images.</t>
		<h>Hubble Telescope celebrates its anniversary.</h>
	</pair>
	<pair id="261" entailment="YES" task="IR" length="short" >
		<t>To celebrate the Hubble Space Telescope's 16 years of success, the two space agencies involved in the project, NASA and the European Space Agency (ESA), are releasing this image Messier 82.</t>
		<h>Hubble Telescope celebrates its anniversary.</h>
	</pair>
	<pair id="262" entailment="NO" task="IR" length="long" >
		<t>Located 12 million light-years away, M82 appears high in the northern spring sky in the direction of the constellation Ursa Major, the Great Bear. It is also called the 'Cigar Galaxy' because of the elongated elliptical shape produced by the tilt of its starry disk relative to our line of sight.</t>
		<h>Hubble Telescope celebrates its anniversary.</h>
	</pair>
	<pair id="263" entailment="NO" task="IR" length="short" >
		<t>Last Wednesday Brazil's Energy Research Corporation (EPE) released the National Energy Plan 2030, the government's blueprint for energy development for the next 24 years.</t>
		<h>New hydroelectric projects are planned.</h>
	</pair>
	<pair id="264" entailment="YES" task="IR" length="short" >
		<t>Manitoba Hydro has announced plans for two new hydroelectric generating stations (GS) in Northern Manitoba: Wuskwatim GS on the Burntwood River and Gull (Keeyask) GS on the Nelson River.</t>
		<h>New hydroelectric projects are planned.</h>
	</pair>
	<pair id="265" entailment="NO" task="IR" length="short" >
		<t>In September 2001 the Great Barrier Reef Marine Park Authority released the Great Barrier Reef Catchment Water Quality Current Issues report 2001.</t>
		<h>Marine vegetation improves water quality.</h>
	</pair>
	<pair id="266" entailment="YES" task="IR" length="short" >
		<t>CSIRO researchers have established that culturing marine plants, oysters or other filtering organisms in farm discharge water can significantly improve the water quality.</t>
		<h>Marine vegetation improves water quality.</h>
	</pair>
	<pair id="267" entailment="YES" task="IR" length="long" >
		<t>A consortium of companies is planning to build East Africa's first international undersea fiber optic communications line, which will complete a much needed fiber loop around the continent. Once in place, the cable will provide that part of Africa the broadband connection necessary for delivering the same affordable telecommunications advances now enjoyed by most countries in other parts of the world.</t>
		<h>Undersea fiber optic cable improves communications.</h>
	</pair>
	<pair id="268" entailment="NO" task="IR" length="short" >
		<t>Its main component is approximately 39,000 km of undersea fiber optic cable that will link the countries of Africa to each other and to the rest of the world.</t>
		<h>Undersea fiber optic cable improves communications.</h>
	</pair>
	<pair id="269" entailment="YES" task="IR" length="short" >
		<t>In November, the unit organised an exhibition of forgeries at the V&amp;A to highlight the increasing prevalence and sophistication of art crime.</t>
		<h>Art crime is increasing.</h>
	</pair>
	<pair id="270" entailment="NO" task="IR" length="short" >
		<t>In confronting the rising phenomenon of computer crime, strategies that focus solely on increasing the effectiveness of prosecution will inevitably fail.</t>
		<h>Art crime is increasing.</h>
	</pair>
	<pair id="271" entailment="NO" task="IR" length="short" >
		<t>Since the 1970s, crime has been increasing at churches around the country as religious art became more popular among collectors.</t>
		<h>Art crime is increasing.</h>
	</pair>
	<pair id="272" entailment="YES" task="IR" length="short" >
		<t>My bud, the Codger Logger, has told me of a black bear attack in Laclede several decades ago. In that incident, the bear grabbed the toddler and was making off with the baby.</t>
		<h>Black bear attacks people.</h>
	</pair>
	<pair id="273" entailment="YES" task="IR" length="short" >
		<t>Black bears are dangerous. They can and do kill people.</t>
		<h>Black bear attacks people.</h>
	</pair>
	<pair id="274" entailment="YES" task="IR" length="short" >
		<t>Passengers at European airports faced heightened security checks Wednesday as officials sought measures to prevent terrorists from repeating devastating attacks that halted air traffic in the United States and over the Atlantic.</t>
		<h>Airports increase security.</h>
	</pair>
	<pair id="275" entailment="NO" task="IR" length="short" >
		<t>Newer technologies such as low-dose x-ray have the ability to see through clothes, giving screeners the ability to easily detect any concealed weapons.</t>
		<h>Airports increase security.</h>
	</pair>
	<pair id="276" entailment="NO" task="IR" length="short" >
		<t>Aboard the expedition cruise ship, you visit the South Shetland island group, comprised of some 20 islands, including King George, Half Moon and Livingston islands, close to the Antarctic Peninsula before moving to the mainland area itself.</t>
		<h>Antarctica exploration is international.</h>
	</pair>
	<pair id="277" entailment="NO" task="IR" length="long" >
		<t>The terms of the MSA do not apply overseas, however, where U.S. tobacco companies have been much more brazen about luring youth into tobacco addiction and where the companies are often free to engage in the most shameless marketing tactics, such as cigarette giveaways featuring scantily clad women who seductively light cigarettes in the mouths of teenage boys.</t>
		<h>Overseas tobacco sales increase.</h>
	</pair>
	<pair id="278" entailment="YES" task="IR" length="short" >
		<t>Since 1990, the company's cigarette sales have risen by only 4.7% in the United States, but by 80% overseas, while profits from international sales have risen by 71% since 1993.</t>
		<h>Overseas tobacco sales increase.</h>
	</pair>
	<pair id="279" entailment="NO" task="IR" length="short" >
		<t>States and districts need to set high standards for high schools that are clearly aligned with both elementary and postsecondary educational requirements.</t>
		<h>U.S. sets new educational standards.</h>
	</pair>
	<pair id="280" entailment="YES" task="IR" length="long" >
		<t>Setting national goals and developing national standards to meet them are recent strategies in the our education reform policy. Support for national education standards by state governments originated in 1989, when the National Governors Association endorsed national education goals. President George Bush immediately added his support by forming the National Education Goals Panel.</t>
		<h>U.S. sets new educational standards.</h>
	</pair>
	<pair id="281" entailment="YES" task="IR" length="short" >
		<t>All major wildlife species are now threatened with extinction. No one has seen a Bengal Tiger, a Puma, a Jaguar or Indonesian Rhinoceros in the natural wildlife habitat for years.</t>
		<h>All major wildlife species are endangered.</h>
	</pair>
	<pair id="282" entailment="NO" task="IR" length="short" >
		<t>“Threatened species” is a related term, referring to a species likely to become endangered within the foreseeable future.</t>
		<h>All major wildlife species are endangered.</h>
	</pair>
	<pair id="283" entailment="YES" task="IR" length="short" >
		<t>Computer software (ELFIN) designed to provide health information and to monitor patterns of use and unmet need has been developed for the waiting area of health centres.</t>
		<h>Computer terminals are used to provide health information.</h>
	</pair>
	<pair id="284" entailment="YES" task="IR" length="short" >
		<t>A few steps away a teen looks up health information on a computer terminal for an upcoming school assignment, while at another terminal a woman looks for information on diabetes.</t>
		<h>Computer terminals are used to provide health information.</h>
	</pair>
	<pair id="285" entailment="NO" task="IR" length="short" >
		<t>All appointments are arranged through the computer terminals, which can display the appointments record of each patient.</t>
		<h>Computer terminals are used to provide health information.</h>
	</pair>
	<pair id="286" entailment="YES" task="IR" length="short" >
		<t>A Russian court has dismissed a criminal case against a village school teacher accused of using pirated Microsoft software.</t>
		<h>Russian court throws out Microsoft piracy case.</h>
	</pair>
	<pair id="287" entailment="YES" task="IR" length="short" >
		<t>A Russian court threw out a case on Thursday against a headmaster accused of using pirated Microsoft software in his school after President Vladimir Putin and ex-Soviet leader Mikhail Gorbachev criticised the trial.</t>
		<h>Russian court throws out Microsoft piracy case.</h>
	</pair>
	<pair id="288" entailment="YES" task="IR" length="short" >
		<t>A Russian court on Thursday dismissed piracy charges against a local school, calling the case "trivial." Russian authorities had found 12 computers at the school with phony versions of Windows and Microsoft Office.</t>
		<h>Russian court throws out Microsoft piracy case.</h>
	</pair>
	<pair id="289" entailment="YES" task="IR" length="short" >
		<t>Psychiatric drugs do not in any way cure the patient or even make him or her feel better.</t>
		<h>Drugs do not cure mental illness.</h>
	</pair>
	<pair id="290" entailment="NO" task="IR" length="short" >
		<t>So psychiatric drugs do stop disliked behavior and may mentally disable a person enough he can no longer feel angry or unhappy or "depressed".</t>
		<h>Drugs do not cure mental illness.</h>
	</pair>
	<pair id="291" entailment="NO" task="IR" length="short" >
		<t>The United States is engaged in extensive international efforts on climate, both through multilateral and bilateral activities.</t>
		<h>United states is engaged in illegal technology transfer.</h>
	</pair>
	<pair id="292" entailment="YES" task="IR" length="short" >
		<t>The new legislation explicitly recognises home schooling as a legitimate education option for the first time and places it on par with school education.</t>
		<h>Reform allows home schooling.</h>
	</pair>
	<pair id="293" entailment="NO" task="IR" length="short" >
		<t>The existing education legislation does not recognise home schooling.</t>
		<h>Reform allows home schooling.</h>
	</pair>
	<pair id="294" entailment="NO" task="IR" length="short" >
		<t>The authors argue, overall, that home educators are asserting their historical option of cultural agency and schooling.</t>
		<h>Reform allows home schooling.</h>
	</pair>
	<pair id="295" entailment="NO" task="IR" length="short" >
		<t>Do you think there are people on both sides of this struggle in Northern Ireland that would just as soon see this not succeed?</t>
		<h>Peace talks succeed in Northern Ireland.</h>
	</pair>
	<pair id="296" entailment="NO" task="IR" length="long" >
		<t>Irish Republican Army, having submitted long-awaited message to peace negotiators, has raised slim, last-minute hope that former Sen. George J Mitchell's rescue mission might still succeed in moving forward stalemated Northern Ireland peace agreement.</t>
		<h>Peace talks succeed in Northern Ireland.</h>
	</pair>
	<pair id="297" entailment="YES" task="IR" length="long" >
		<t>It took another 22 years on the long road to the talks table until the first Ceasefire Declaration on August 31st, 1994 was announced by the IRA. This marked the beginning of the Peace Process in Northern Ireland, which in April 1998 resulted in an "Agreement covering civil rights issues and relationships".</t>
		<h>Peace talks succeed in Northern Ireland.</h>
	</pair>
	<pair id="298" entailment="YES" task="IR" length="short" >
		<t>"There will be only one Hurricane Andrew," he said, referring to the Category 5 tropical storm that slammed into south Florida in 1992, causing $26.5 billion in damage and killing 26 people in the United States and Bahamas.</t>
		<h>Tropical storms cause severe damage.</h>
	</pair>
	<pair id="299" entailment="YES" task="IR" length="short" >
		<t>However, also minor tropical storms passing at relatively great distance can cause severe damage.</t>
		<h>Tropical storms cause severe damage.</h>
	</pair>
	<pair id="300" entailment="NO" task="IR" length="short" >
		<t>Bilis was designated a severe tropical storm by the JMA on July 11, but the storm did not strengthen much further over the next few days due to a marginal upper-air environment and dry air entrainment.</t>
		<h>Tropical storms cause severe damage.</h>
	</pair>
	<pair id="301" entailment="NO" task="IR" length="short" >
		<t>A cyclone is the most dangerous weather phenomenon occurring in the bay.</t>
		<h>Tropical storms cause severe damage.</h>
	</pair>
	<pair id="302" entailment="NO" task="IR" length="short" >
		<t>It galvanized US President Harry S. Truman's executive order later that year to protect more than 2 million acres (8,000km²) as Everglades National Park.</t>
		<h>The US Government protected Everglades from further environmental damage.</h>
	</pair>
	<pair id="303" entailment="YES" task="IR" length="long" >
		<t>A settlement agreement between the federal government and the State of Florida, and approved by Judge William Hoeveler, imposed a plan to reduce damaging phosphorus levels in the Loxahatchee National Wildlife Refuge and Everglades National Park by December 31, 2006.</t>
		<h>The US Government protected Everglades from further environmental damage.</h>
	</pair>
	<pair id="304" entailment="NO" task="IR" length="long" >
		<t>Furthermore, under the constitution future candidates for the President of the Commission will be put forward by the European Council and approved by the European Parliament, who will have the final say. This differs from the present procedure in that Parliament will acquire the power to reject the President-designate specifically, rather than simply rejecting the entire Commission.</t>
		<h>EC presidency candidates were nominated.</h>
	</pair>
	<pair id="305" entailment="NO" task="IR" length="long" >
		<t>In particle physics, quarks are one of the two basic constituents of matter (the other Standard Model fermions are the leptons). Antiparticles of quarks are called antiquarks. Quarks are the only fundamental particles that interact through all four of the fundamental forces.</t>
		<h>Proof of Top Quarks was found.</h>
	</pair>
	<pair id="306" entailment="NO" task="IR" length="long" >
		<t>In 1965, Moo-Young Han with Yoichiro Nambu and Oscar W. Greenberg independently resolved the problem by proposing that quarks possess an additional SU(3) gauge degree of freedom, later called color charge. Han and Nambu noted that quarks would interact via an octet of vector gauge bosons: the gluons.</t>
		<h>Proof of Top Quarks was found.</h>
	</pair>
	<pair id="307" entailment="NO" task="IR" length="long" >
		<t>The U.S. does allow dual citizenship and consequently races run by Lagat after May 7th could have been ratified as American records since USATF rules only state that an athlete has to be a U.S. citizen competing in a sanctioned competition to be eligible to set a national record.</t>
		<h>1995 Athletics World Records have been ratified.</h>
	</pair>
	<pair id="308" entailment="NO" task="IR" length="long" >
		<t>While the men's hammer throw has been in the Olympic Games since 1900, the IAAF did not start ratifying women's marks until 1995. Women's hammer throw was first included in the Olympics at the 2000 Summer Olympics in Sydney, after having been included in the World Championships a year earlier.</t>
		<h>1995 Athletics World Records have been ratified.</h>
	</pair>
	<pair id="309" entailment="YES" task="IR" length="long" >
		<t>Lillehammer Ishockeylubb has played a few games there, but the two most important hockey tournaments played in the arena is the 1994 Olympics (famed for Peter Forsberg's goal in the deciding penalty shootout of the final game) and the 1999 World Ice Hockey Championships.</t>
		<h>Lillehammer hosts Ice Hockey Olympic Finals.</h>
	</pair>
	<pair id="310" entailment="NO" task="IR" length="short" >
		<t>The 1994 Winter Olympics, officially known as the XVII Olympic Winter Games, were celebrated in 1994 in Lillehammer, Norway. Other candidate cities were Anchorage, Alaska, USA; Östersund/Åre, Sweden; and Sofia, Bulgaria.</t>
		<h>Lillehammer hosts Ice Hockey Olympic Finals.</h>
	</pair>
	<pair id="311" entailment="NO" task="IR" length="short" >
		<t>It is worth pointing out that language skills are unevenly distributed both over the geographical area of Europe and over socio-demographic groups.</t>
		<h>English and French are official EU Languages.</h>
	</pair>
	<pair id="312" entailment="NO" task="IR" length="long" >
		<t>The precedent is immediately set with "Foreword," an intro to the album which finishes with a crashing sound (thought by many to be glass breaking, but it is in fact an external CD burner on a wooden table being smashed with an aluminum baseball bat).</t>
		<h>CD-Burner hits the markets.</h>
	</pair>
	<pair id="313" entailment="NO" task="IR" length="short" >
		<t>The current range of Macintoshes varies from Apple's entry level Mac mini desktop, to a mid-range server, the Xserve. Macintosh systems are mainly targeted towards the home, education, and creative professional markets.</t>
		<h>CD-Burner hits the markets.</h>
	</pair>
	<pair id="314" entailment="YES" task="IR" length="short" >
		<t>The assassination of Yitzhak Rabin took place on November 4, 1995 at 21:30, at the end of a rally in support of the Oslo agreements at the Kings of Israel Square in Tel Aviv.</t>
		<h>The assassination of Rabin took place in 1995.</h>
	</pair>
	<pair id="315" entailment="YES" task="IR" length="long" >
		<t>On November 4, 1995, Rabin was assassinated by Yigal Amir, a right-wing Jewish radical who had strenuously opposed Rabin's signing of the Oslo Accords, after attending a rally promoting the Oslo process at Tel Aviv's Kings of Israel Square (which was renamed Yitzhak Rabin Square after his death).</t>
		<h>The assassination of Rabin took place in 1995.</h>
	</pair>
	<pair id="316" entailment="NO" task="IR" length="short" >
		<t>Many versions saw extensive action in Spain, China, Mongolia, Finland and in the beginning of the War against Germany in the year 1941. It was also used in various duties in civil variants, as trainers and in many secondary roles.</t>
		<h>China-Mongolia relations improve.</h>
	</pair>
	<pair id="317" entailment="NO" task="IR" length="short" >
		<t>Once a pariah denied diplomatic recognition by most countries, the Soviet Union had 'official relations' with the majority of the nations of the world by the late 1980s.</t>
		<h>China-Mongolia relations improve.</h>
	</pair>
	<pair id="318" entailment="NO" task="IR" length="short" >
		<t>"During my trial, a French General, who was quoted in the indictment, appeared as a witness and defended me before the military court.</t>
		<h>French General creates Balkan Security Zone.</h>
	</pair>
	<pair id="319" entailment="NO" task="IR" length="short" >
		<t>Today's historic opportunity is to create a zone of security and stability in a region that has known little of either. Otherwise, the Balkans will become a permanent black hole in the heart of Europe.</t>
		<h>French General creates Balkan Security Zone.</h>
	</pair>
	<pair id="320" entailment="YES" task="IR" length="short" >
		<t>The 52nd Golden Globe Awards, honoring the best in film and television for 1994, were held on January 21, 1995 at the Beverly Hilton Hotel in Beverly Hills, California.</t>
		<h>Golden Globes for 1994 were awarded in Los Angeles.</h>
	</pair>
	<pair id="321" entailment="NO" task="IR" length="short" >
		<t>Both Millennium Approaches and Perestroika were awarded the Tony Awards for Best Play back to back in 1993 and 1994 respectively. Both parts also won back to back Drama Desk Awards for Outstanding Play.</t>
		<h>Golden Globes for 1994 were awarded in Los Angeles.</h>
	</pair>
	<pair id="322" entailment="NO" task="IR" length="long" >
		<t>Opponents of prohibition argue that it is ineffective, expensive, and more socially damaging than the use of the drugs it prohibits. They argue that prohibition creates crime and criminalizes innocent people that are not a threat; that there would be no violence associated with acquiring drugs if their source and use were well regulated. Opponents argue that prohibition is unconstitutional and that it violates natural law.</t>
		<h>Drug sentences vary in Europe.</h>
	</pair>
	<pair id="323" entailment="NO" task="IR" length="long" >
		<t>The basic concept is that tobacco and alcohol are extremely popular even though they are relatively more dangerous than many illegal drugs and are subjectively less pleasurable. This, critics say, is attributable to the profit motive and large marketing campaigns of tobacco and alcohol companies.</t>
		<h>Drug sentences vary in Europe.</h>
	</pair>
	<pair id="324" entailment="YES" task="IR" length="long" >
		<t>For example, one study listed on the website of the CDC (Center for Disease Control) states that New York's statewide law to eliminate smoking in enclosed workplaces and public places substantially reduced RSP (respirable suspended particles) levels in western New York hospitality venues.</t>
		<h>Smoking restrictions apply in restaurants.</h>
	</pair>
	<pair id="325" entailment="YES" task="IR" length="long" >
		<t>In Queensland smoking is prohibited in all pubs, clubs, restaurants and workplaces, as well as in commercial outdoor eating and drinking areas and in outdoor public places (e.g., patrolled beaches, children's playground equipment, major sport stadiums, and within 4 meters of non-residential building entrances).</t>
		<h>Smoking restrictions apply in restaurants.</h>
	</pair>
	<pair id="326" entailment="YES" task="IR" length="long" >
		<t>European officials have commented on the slowdown in Turkish reforms which, combined with the Cyprus problem, has led the EU's enlargement commissioner to warn of an impeding ‘train crash' in negotiations with Turkey. Despite these setbacks, Turkey has closed its first chapter in negotiations in June 2006.</t>
		<h>Turkey negotiates to join the EU.</h>
	</pair>
	<pair id="327" entailment="YES" task="IR" length="long" >
		<t>Turkey's current administration has identified EU membership as its top priority, and has taken many - and sometimes controversial - reform packages through the parliament aimed at gradually harmonizing Turkey with EU standards. Since October 2005, Turkey has formally started accession negotiations with the EU and these will be based on the acquis communautaire.</t>
		<h>Turkey negotiates to join the EU.</h>
	</pair>
	<pair id="328" entailment="YES" task="IR" length="short" >
		<t>The gluten-free diet must be strictly followed by sufferers of coeliac disease and dermatitis herpetiformis.</t>
		<h>Gluten-free diets are for coeliacs.</h>
	</pair>
	<pair id="329" entailment="NO" task="IR" length="long" >
		<t>Gluten is most commonly found in wheat, rye, and barley and may sometimes contaminate oats grown nearby or processed on the same equipment as gluten-containing cereals, and casein is found in dairy products; wheat and dairy frequently make up a large proportion of the Western diet.</t>
		<h>Gluten-free diets are for coeliacs.</h>
	</pair>
	<pair id="330" entailment="NO" task="IR" length="long" >
		<t>It owns the Austin, Nichols company (maker of Wild Turkey whiskies) and the alcoholic beverage division of the former Seagram corporation, among many other holdings. In 2005, the company acquired British-based international competitor Allied Domecq plc.</t>
		<h>Scotch production is linked to its consumption.</h>
	</pair>
	<pair id="331" entailment="NO" task="IR" length="long" >
		<t>The Jiyeh power station oil spill is an ongoing environmental disaster, caused by the release of heavy fuel oil into the eastern Mediterranean after storage tanks at the thermal power station in Jiyeh, Lebanon, 30 km (19 mi) south of Beirut, were bombed by the Israeli Airforce on July 14 and July 15, 2006 during the 2006 Israel-Lebanon conflict.</t>
		<h>North Sea oil affects environment.</h>
	</pair>
	<pair id="332" entailment="NO" task="IR" length="long" >
		<t>While fringe elements of Irish Republicanism may have instigated the riots that occurred in Dublin last Saturday, I don't think the main body of the rioters were politically motivated in themselves, aside from a casual identification with Republicanism. They were lashing out at a state that has let them down badly - the Irish state.</t>
		<h>Soccer riots occurred in Dublin.</h>
	</pair>
	<pair id="333" entailment="NO" task="IR" length="short" >
		<t>Charlotte "Lottie" Dod (24 September 1871 – 27 June 1960) was an English athlete best known as a tennis player. She won the Wimbledon Championships five times, the first when she was only fifteen, in the summer of 1887.</t>
		<h>Wimbledon lady winners are very popular.</h>
	</pair>
	<pair id="334" entailment="NO" task="IR" length="long" >
		<t>There are a number of smartphone user interface platforms based on Symbian OS, including open platforms UIQ, Nokia's Series 60, Series 80 and Series 90 and closed platforms such as that developed for NTT DoCoMo's FOMA handsets. This adaptability allows Symbian OS to be used on smartphones with a variety of form factors (e.g. clam-shell or "monoblock"/"candybar", keypad- or pen-driven).</t>
		<h>Mobile phones must not be used whilst driving.</h>
	</pair>
	<pair id="335" entailment="NO" task="IR" length="short" >
		<t>Mobile phones must not be used where they may interfere with equipment in hospitals and aircraft, or areas within the University environment that are sensitive to mobile telephones.</t>
		<h>Mobile phones must not be used whilst driving.</h>
	</pair>
	<pair id="336" entailment="NO" task="IR" length="short" >
		<t>Freedom of speech is the concept of being able to speak freely without censorship. It is often regarded as an integral concept in modern liberal democracies.</t>
		<h>Free speech is limited to the Internet.</h>
	</pair>
	<pair id="337" entailment="NO" task="IR" length="short" >
		<t>The Children's Internet Protection Act, also known as CIPA, is one of a number of bills that the United States Congress has proposed in an attempt to limit children's exposure to pornography and other controversial material online.</t>
		<h>Free speech is limited to the Internet.</h>
	</pair>
	<pair id="338" entailment="NO" task="IR" length="short" >
		<t>Blending sport with culture and education, Olympism seeks to create a way of life based on the joy of effort, the educational value of good example and respect for universal fundamental ethical principles.</t>
		<h>Olympic Games promote peace.</h>
	</pair>
	<pair id="339" entailment="YES" task="IR" length="long" >
		<t>The participants underlined the need to call upon all sports leaders to promote the culture of peace and the observance of the Olympic Truce with conviction and determination and to highlight the importance of sport as a component of national unity and rapprochement of people.</t>
		<h>Olympic Games promote peace.</h>
	</pair>
	<pair id="340" entailment="YES" task="IR" length="short" >
		<t>The children's rights movement is a historical and modern movement committed to the acknowledgement, expansion, and/or regression of the rights of children around the world.</t>
		<h>Children's Rights is a historical movement.</h>
	</pair>
	<pair id="341" entailment="NO" task="IR" length="short" >
		<t>Human rights refers to the concept of human beings as having universal rights, or status, regardless of legal jurisdiction or other localizing factors, such as ethnicity, nationality, and sex.</t>
		<h>Children's Rights is a historical movement.</h>
	</pair>
	<pair id="342" entailment="YES" task="IR" length="long" >
		<t>The Pharos of Alexandria, one of the seven Wonders of Ancient World ceased operating and was largely destroyed as a result of an earthquake in 1375; some of its remains were found on the floor of Alexandria's Eastern Harbour by divers in 1994. More of the remains have subsequently been revealed by satellite imaging.</t>
		<h>There are still remains of some of the seven Wonders of Ancient World.</h>
	</pair>
	<pair id="343" entailment="YES" task="IR" length="short" >
		<t>AI USA strongly opposes the use of the death penalty in the United States. Amnesty calls for its worldwide abolition, particularly in; the USA, China, Iran and Vietnam, four countries that make up the overwhelming majority of executions.</t>
		<h>AI is against the Death Penalty.</h>
	</pair>
	<pair id="344" entailment="NO" task="IR" length="long" >
		<t>Ozone (O3) is a triatomic molecule, consisting of three oxygen atoms. It is an allotrope of oxygen that is much less stable than the diatomic species O2. It is present in low concentrations throughout the Earth's atmosphere. It has many industrial and consumer applications as well as being used in ozone therapy.</t>
		<h>Damages in the ozone layer are under control.</h>
	</pair>
	<pair id="345" entailment="NO" task="IR" length="long" >
		<t>Since the ozone layer prevents most harmful UVB wavelengths (270–315 nm) of ultraviolet light from passing through the Earth's atmosphere, observed and projected decreases in ozone have generated worldwide concern leading to adoption of the Montreal Protocol banning the production of CFCs and halons as well as related ozone depleting chemicals such as carbon tetrachloride and trichloroethane (also known as methyl chloroform).</t>
		<h>Damages in the ozone layer are under control.</h>
	</pair>
	<pair id="346" entailment="YES" task="IR" length="short" >
		<t>Around 120 miles of Cornish coast and 80 kilometres of France was contaminated and around 15,000 sea birds killed along with huge numbers of marine organisms before the 270 square mile slick dispersed.</t>
		<h>Oil accidents kill birds.</h>
	</pair>
	<pair id="347" entailment="NO" task="IR" length="short" >
		<t>Oil kills birds in many ways. Its first effect is to break down the birds' waterproofing. Water runs off a seabird's back because the bird is protected by a layer of feathers, overlapping like the tiles on a roof.</t>
		<h>Oil accidents kill birds.</h>
	</pair>
	<pair id="348" entailment="YES" task="IR" length="short" >
		<t>Traditional ramen and sushi restaurants still dominate fast food culture in Japan, although American outlets like Pizza Hut, McDonald's and Kentucky Fried Chicken are also popular, along with Western-style Japanese chains like Mos Burger.</t>
		<h>Fast food is popular in Japan.</h>
	</pair>
	<pair id="349" entailment="NO" task="IR" length="short" >
		<t>In Hawaii hamburgers are often topped with teriyaki sauce, derived from the Japanese-American culture, and locally grown pineapple.</t>
		<h>Fast food is very popular in Japan.</h>
	</pair>
	<pair id="350" entailment="NO" task="IR" length="short" >
		<t>Curry was introduced to Japan during the Meiji era (1869 - 1913), at a time when India was under the administration of the British East India Company. Because of that, curry in Japan is categorized as a Western dish instead of an Asian dish.</t>
		<h>Japan imports rice.</h>
	</pair>
	<pair id="351" entailment="NO" task="IR" length="long" >
		<t>The colonial history of Sierra Leone was not placid. The indigenous peoples mounted several unsuccessful revolts against British rule and Krio domination. However, most of the 20th century history of the colony was peaceful, and independence was achieved without violence.</t>
		<h>The Sierra Leone rebellion affects diamond trade.</h>
	</pair>
	<pair id="352" entailment="NO" task="IR" length="short" >
		<t>Taylor reportedly helped broker a deal with the government in Burkina Faso on behalf of the RUF for the supply of Burkinabe mercenaries, with payment to be made in Sierra Leone diamonds.</t>
		<h>The Sierra Leone rebellion affects diamond trade.</h>
	</pair>
	<pair id="353" entailment="NO" task="IR" length="short" >
		<t>Women's Hub is a Philippines-based non-government organisation that supports "women struggling for self-determination" in using ICTs, or information and communication technologies.</t>
		<h>A conference about women is held in Beijing.</h>
	</pair>
	<pair id="354" entailment="YES" task="IR" length="short" >
		<t>Women's Net collaborated with FEMNET to create an online platform for joining regional processes in the lead-up to the Beijing conference dedicated to women.</t>
		<h>A conference about women is held in Beijing.</h>
	</pair>
	<pair id="355" entailment="YES" task="IR" length="short" >
		<t>Before reconstruction began, the Reichstag was wrapped by the Bulgarian artist Christo and his wife Jeanne-Claude in 1995, attracting millions of visitors.</t>
		<h>Christo wraps German Reichstag.</h>
	</pair>
	<pair id="356" entailment="YES" task="IR" length="long" >
		<t>Christo and Jeanne-Claude are an artistic couple practicing environmental, installation art. Their works include the wrapping of the Reichstag in Berlin, and the Pont Neuf bridge in Paris, the 24-mile-long Running Fence in Marin and Sonoma, counties in California, and The Gates, in New York City's Central Park.</t>
		<h>Christo wraps German Reichstag.</h>
	</pair>
	<pair id="357" entailment="YES" task="IR" length="short" >
		<t>On June 9, 1995 Arabella Cosima-Asereba Kiesbauer was the target of a letter bomb at the Pro7 studios and her assistant got injured.</t>
		<h>A letter bomb was sent to Kiesbauer.</h>
	</pair>
	<pair id="358" entailment="YES" task="IR" length="short" >
		<t>Kiesbauer was target of a letter bomb in June 1995. Her secretary got injured.</t>
		<h>A letter bomb was sent to Kiesbauer.</h>
	</pair>
	<pair id="359" entailment="NO" task="IR" length="short" >
		<t>Mobile Commerce (also known as M-Commerce, mCommerce or U-Commerce, owing to the ubiquitous nature of its services) is the ability to conduct commerce, using a mobile device e.g. a mobile phone (or cell phone), a PDA, a smartphone while on the move.</t>
		<h>Mobile phones are of limited use.</h>
	</pair>
	<pair id="360" entailment="NO" task="IR" length="long" >
		<t>With the advance of miniaturization, currently the vast majority of mobile phones are handheld. In addition to the standard voice function of a telephone, a mobile phone can support many additional services such as SMS for text messaging, email, packet switching for access to the Internet, and MMS for sending and receiving photos and video.</t>
		<h>Mobile phones are of limited use.</h>
	</pair>
	<pair id="361" entailment="YES" task="IR" length="short" >
		<t>EU's fishing ministers have agreed drastic new cuts in fishing quotas after more than 26 hours of negotiation in Brussels.</t>
		<h>The EU lowers fishing quotas.</h>
	</pair>
	<pair id="362" entailment="YES" task="IR" length="short" >
		<t>The Scottish fishing industry is in turmoil after it emerged fishermen may not be able to catch as many haddock as they thought under new EU quotas.</t>
		<h>The EU lowers fishing quotas.</h>
	</pair>
	<pair id="363" entailment="NO" task="IR" length="short" >
		<t>In the French language the word for student (étudiant) is usually reserved for university-level persons. In collège and lycée therefore students are referred to as élèves, or in an English translation pupils.</t>
		<h>Foreign words exist in French.</h>
	</pair>
	<pair id="364" entailment="NO" task="IR" length="short" >
		<t>For languages whose orthography does not tell much about sounds, e.g. English, or whose many letters are silent, e.g. French, phonetic transcription is crucial not only for learners but also for linguists.</t>
		<h>Foreign words exist in French.</h>
	</pair>
	<pair id="365" entailment="NO" task="IR" length="long" >
		<t>Many feminists regard beauty contests for women as degrading both to the viewer and to the contestant. A common comparison made by feminists is that beauty contests are like a "cattle market" for women that enforces society's objectification of women.</t>
		<h>International Beauty Contests go online.</h>
	</pair>
	<pair id="366" entailment="YES" task="IR" length="short" >
		<t>Lady of Universe is an annual online international beauty contest, and the title for the winner of the contest.</t>
		<h>International Beauty Contests go online.</h>
	</pair>
	<pair id="367" entailment="YES" task="IR" length="long" >
		<t>The construction of the Tower of Pisa was performed in three stages over a period of about 200 years. Construction of the first floor of the white marble campanile began on August 9, 1173, a period of military success and prosperity. This first floor is surrounded by pillars with classical capitals, leaning against blind arches. Today, it is still unscarred from centuries of weather and age.</t>
		<h>The Leaning Tower of Pisa survives.</h>
	</pair>
	<pair id="368" entailment="YES" task="IR" length="long" >
		<t>At the request of the Food and Drug Administration, Fort Dodge Animal Health voluntarily ceased production of ProHeart 6, and recalled all ProHeart 6 that had been distributed to veterinarians until the FDA's concerns about the drug's safety are resolved.</t>
		<h>Dodge products have been recalled.</h>
	</pair>
	<pair id="369" entailment="YES" task="IR" length="short" >
		<t>Chrysler said it would recall 145,099 of its 2006 Dodge Ram 1500 pickup trucks to fix the passenger air bag and seat belt.</t>
		<h>Dodge products have been recalled.</h>
	</pair>
	<pair id="370" entailment="NO" task="IR" length="short" >
		<t>The U.S. Consumer Product Safety Commission recently unveiled an initiative aimed at reducing defective products and their recalls.</t>
		<h>Dodge products have been recalled.</h>
	</pair>
	<pair id="371" entailment="YES" task="IR" length="short" >
		<t>Heart disease and stroke are cardiovascular (heart and blood vessel) diseases caused by smoking. Heart disease and stroke are also the first and third leading causes of death in the United States.</t>
		<h>Smoking causes diseases.</h>
	</pair>
	<pair id="372" entailment="YES" task="IR" length="short" >
		<t>Smoking causes diseases in nearly every organ of the body, according to a comprehensive report on smoking and health from the Department of Health and Human Services (HHS).</t>
		<h>Smoking causes diseases.</h>
	</pair>
	<pair id="373" entailment="YES" task="IR" length="short" >
		<t>Smokers have more upper and lower respiratory tract infections than nonsmokers. This happens because smoking damages your body's defenses against infections.</t>
		<h>Smoking causes diseases.</h>
	</pair>
	<pair id="374" entailment="YES" task="IR" length="short" >
		<t>Later reports concluded that smoking causes cancers of the bladder, esophagus, mouth and throat; cardiovascular diseases and reproductive effects.</t>
		<h>Smoking causes diseases.</h>
	</pair>
	<pair id="375" entailment="NO" task="IR" length="long" >
		<t>There are considerable gaps in our knowledge of modern forms, but we do know that during the Carboniferous period hundreds of different amphibian forms roamed the swamps. Apart from caecilians modern amphibians lost their fish-like scales and developed a soft skin.</t>
		<h>Frogs live in swamps.</h>
	</pair>
	<pair id="376" entailment="YES" task="IR" length="short" >
		<t>With so many species of toads and frogs, it is not surprising that they inhabit a wide variety of habitats. Some live in arid desert regions, some live in mountainous regions, and others live in swamps.</t>
		<h>Frogs live in swamps.</h>
	</pair>
	<pair id="377" entailment="YES" task="IR" length="short" >
		<t>The U.S. enjoyed miraculously long immunity from the dreaded plague that used to sweep Europe.</t>
		<h>Black plague swept Europe.</h>
	</pair>
	<pair id="378" entailment="YES" task="IR" length="short" >
		<t>The black plague lasted four years and killed about one-third of the population of Europe, or approximately 20 million people.</t>
		<h>Black plague swept Europe.</h>
	</pair>
	<pair id="379" entailment="NO" task="IR" length="short" >
		<t>Humanity originated from Africa. So too have many pandemics, including the bubonic plague.</t>
		<h>Black plague swept Europe.</h>
	</pair>
	<pair id="380" entailment="NO" task="IR" length="short" >
		<t>Therefore, no Turkish influences are found in Moroccan culture and art that stretch to a long unbroken tradition going back to Islamic Spain.</t>
		<h>Gulf War influences modern art.</h>
	</pair>
	<pair id="381" entailment="NO" task="IR" length="short" >
		<t>Norris continues this important work with originality and clarity as she explores the relation between modern art and mass warfare.</t>
		<h>Gulf War influences modern art.</h>
	</pair>
	<pair id="382" entailment="YES" task="IR" length="short" >
		<t>Poetry and politics have been bedfellows since before "The Iliad" catered to the leading class of Greeks by identifying contemporary leaders with the heroes of the Trojan War.</t>
		<h>Poetry and politics affect one the other.</h>
	</pair>
	<pair id="383" entailment="NO" task="IR" length="short" >
		<t>It's definitely a trickle-down theory. A relatively small number of educated people read poetry, and written poetry affects songwriting, and songwriting affects masses of people. Poetry becomes an expression that filters into the world slowly.</t>
		<h>Poetry and politics affect one the other.</h>
	</pair>
	<pair id="384" entailment="NO" task="IR" length="short" >
		<t>Murder has shown itself to be the preferred method of censorship in at least five cases in Russia this year.</t>
		<h>Anna Politkovskaya was murdered.</h>
	</pair>
	<pair id="385" entailment="NO" task="IR" length="short" >
		<t>Information nights are arranged regularly. This allows deaf people to access information about certain things through the help of a sign language interpreter.</t>
		<h>Deaf people encounter problems in the social community.</h>
	</pair>
	<pair id="386" entailment="NO" task="IR" length="short" >
		<t>Triceratops fossils are far and away the most common dinosaur remains found in the latest Cretaceous rocks in the western United States (up to 70% of the fauna in some areas).</t>
		<h>Dinosaur remains found in Asia.</h>
	</pair>
	<pair id="387" entailment="NO" task="IR" length="long" >
		<t>The Dutch soldiers have been described as "cowards" for their part in failing to protect the Bosniak refugees, with some soldiers reportedly sharing "cups of coffee" with Serb troops. Commander Thomas Karremans, who was in charge of Dutch troops in Srebrenica at the time, was filmed drinking a toast with war-crimes suspect and Serb general Ratko Mladic.</t>
		<h>Dutch photos of Srebrenica have disappeared.</h>
	</pair>
	<pair id="388" entailment="NO" task="IR" length="short" >
		<t>There was guerrilla fighting in the Pacific and East Asian theatres of World War II.</t>
		<h>Guerrillas increase activity in East Timor.</h>
	</pair>
	<pair id="389" entailment="NO" task="IR" length="short" >
		<t>In 2003, the global dairy products market saw value sales in U.S. dollar terms increase by 10.4 percent, largely due to the increasing strength of the euro against the U.S. dollar.</t>
		<h>Milk consumption increases in Europe.</h>
	</pair>
	<pair id="390" entailment="NO" task="IR" length="short" >
		<t>The NATO Secretary General, Willy Claes, said today that he was considering resigning, after a Belgian parliamentary commission decided this morning to recommend that the country's highest court indict him in a widening arms corruption scandal.</t>
		<h>NATO Secretary General Willy Claes resigned.</h>
	</pair>
	<pair id="391" entailment="NO" task="IR" length="short" >
		<t>In November 1994, News of Norway reviewed a Norwegian novel just released in the United States, "Sophie's World" by the high school philosophy teacher and author Jostein Gaarder.</t>
		<h>"Sophie's World" is a best seller.</h>
	</pair>
	<pair id="392" entailment="NO" task="IR" length="short" >
		<t>Latin America's billionaires now have a combined fortune of more than $115 billion.</t>
		<h>The number of billionaires increases.</h>
	</pair>
	<pair id="393" entailment="NO" task="IR" length="short" >
		<t>The Eskimos, seal-hunting peoples scattered around the Arctic, plan to seek a ruling from the Inter-American Commission on Human Rights that the United States, by contributing substantially to global warming, is threatening their existence.</t>
		<h>Seal-hunting endangers species.</h>
	</pair>
	<pair id="394" entailment="NO" task="IR" length="short" >
		<t>In last year's USA today best seller list Nora Roberts was the second most read author after J.K. Rowling.</t>
		<h>"Sophie's World" is a best seller.</h>
	</pair>
	<pair id="395" entailment="NO" task="IR" length="long" >
		<t>Thus he traveled into the city of which he was the bishop, and even to a few places outside Rome, beginning the tradition of papal journeys which would culminate with Pope John Paul II, who has become by far the most widely traveled pope in all of history.</t>
		<h>Papal travel is affected by political concerns.</h>
	</pair>
	<pair id="396" entailment="NO" task="IR" length="short" >
		<t>Anti-nuclear activists on Saturday delayed a waste train from northern France to northern Germany by several hours, said the French reprocessing company, Areva.</t>
		<h>Nuclear waste transport was stopped in Germany.</h>
	</pair>
	<pair id="397" entailment="NO" task="IR" length="long" >
		<t>The greenhouse effect can be visualized as follows: Imagine that Earth has been encircled by a giant glass sphere. The heat of the sun penetrates through the glass. Some of the heat is absorbed by the Earth, and some of it is radiated back towards space. The radiated heat reaches the glass sphere and is prevented from dispersing any further.</t>
		<h>Greenhouse effect changes global climate.</h>
	</pair>
	<pair id="398" entailment="NO" task="IR" length="short" >
		<t>Meanwhile, the EU continued to refuse to sponsor a resolution on China at the U.N. Commission on Human Rights.</t>
		<h>EU refuses commission candidates.</h>
	</pair>
	<pair id="399" entailment="NO" task="IR" length="short" >
		<t>The story of Nick Leeson, who caused the collapse of Britain's Barings Bank in February 1995, is perhaps the quintessential tale of financial risk management gone wrong.</t>
		<h>Nick Leeson was arrested for collapse of Barings Bank.</h>
	</pair>
	<pair id="400" entailment="NO" task="IR" length="short" >
		<t>It is an honoured obligation of the citizens of the People's Republic of China to perform military service and to join the militia forces."</t>
		<h>People are willing to risk imprisonment rather than perform military service.</h>
	</pair>
	<pair id="401" entailment="YES" task="QA" length="long" >
		<t>It marked the first official visit of Iran's President Mahmoud Ahmadinejad to Saudi Arabia as he spoke with its leader, King Abdullah. Both leaders have expressed concern over sectarian tensions in Iraq, fearing they could spread through the Middle East.</t>
		<h>The President of Iran is Mahmoud Ahmadinejad.</h>
	</pair>
	<pair id="402" entailment="YES" task="QA" length="short" >
		<t>President Mahmoud Ahmadinejad of Iran met with King Abdullah here in the Saudi capital on Saturday to address the Middle East's growing sectarian and political crises.</t>
		<h>The President of Iran is Mahmoud Ahmadinejad.</h>
	</pair>
	<pair id="403" entailment="NO" task="QA" length="short" >
		<t>King Abdullah and Ahmadinejad were believed to be focused on finding ways to end the political standoff in Lebanon between Hezbollah, backed by Iran, and the government of Fouad Siniora, supported by the United States.</t>
		<h>The President of Iran is Mahmoud Ahmadinejad.</h>
	</pair>
	<pair id="404" entailment="NO" task="QA" length="short" >
		<t>Calgary, Alberta and the southern Alberta city of Lethbridge became the eighth and ninth cities in Canada to ban smoking in bars and restaurants.</t>
		<h>The capital of Alberta is Edmonton.</h>
	</pair>
	<pair id="405" entailment="NO" task="QA" length="short" >
		<t>Long known as the gateway to the Canadian Rockies, home to the world's largest mall, and Canada's Festival City, Edmonton, Alberta now occupies a new position among Canadian destinations as the 2007 Cultural Capital - and with good reason.</t>
		<h>The capital of Alberta is Edmonton.</h>
	</pair>
	<pair id="406" entailment="YES" task="QA" length="short" >
		<t>"I believe what Prime Minister Harper is doing is opening up consultation in terms of how to bring about Senate reform and we're going to work with him," said Stelmach in Edmonton, the capital of Alberta.</t>
		<h>The capital of Alberta is Edmonton.</h>
	</pair>
	<pair id="407" entailment="YES" task="QA" length="short" >
		<t>Californian Democrat Nancy Pelosi, 66-years-old, has been named the 60th United States Speaker of the House with the votes 233-202. She is the first female House speaker in United States history.</t>
		<h>Nancy Pelosi is the Speaker of the US House.</h>
	</pair>
	<pair id="408" entailment="YES" task="QA" length="short" >
		<t>Nancy Pelosi was chosen by Democrats in the U.S. House of Representatives to take the title and role of House Speaker on Thursday. Unanimously chosen, Pelosi will be the first woman Speaker in US history.</t>
		<h>Nancy Pelosi is the Speaker of the US House of Representatives.</h>
	</pair>
	<pair id="409" entailment="NO" task="QA" length="long" >
		<t>Waxman also stated his understanding that either the Speaker of the House or his staff called the White House to inform President Bush of the situation before signing the bill. Another letter was written March 22 by House Minority Leader Nancy Pelosi and Congressman Waxman asking the White House to respond.</t>
		<h>Nancy Pelosi is the Speaker of the US House of Representatives.</h>
	</pair>
	<pair id="410" entailment="NO" task="QA" length="short" >
		<t>Sir John Mills, Academy Award winner, BAFTA Fellow, and Disney Legend, has died, aged 97, at his home in Denham, Buckinghamshire after a short illness.</t>
		<h>Jamie Foxx was awarded the Best Actor prize at the 2005 BAFTA Awards.</h>
	</pair>
	<pair id="411" entailment="YES" task="QA" length="long" >
		<t>The big-budget Hollywood movie "The Aviator" and the low-budget Brit flick "Vera Drake" have scooped the main prizes at the 2005 Orange BAFTA Film Awards. Four gongs went to "The Aviator" with the top ones being Best Film and Cate Blanchett for Best Supporting Actress. "Vera Drake" got three gongs with Best Director, Best Actress and Costume Design. Jamie Foxx got Best Actor with Ray and Clive Owen got Best Supporting Actor with Closer.</t>
		<h>Jamie Foxx was awarded the Best Actor prize at the 2005 BAFTA Awards.</h>
	</pair>
	<pair id="412" entailment="YES" task="QA" length="short" >
		<t>The Cassini Spacecraft has taken images from July 22, 2006 that show rivers and lakes present on Saturn's moon Titan.</t>
		<h>The Cassini Spacecraft reached Titan.</h>
	</pair>
	<pair id="413" entailment="NO" task="QA" length="short" >
		<t>NASA launched Cassini-Huygens, the largest interplanetary space craft ever built, on October 15, 1997. The craft arrived at Saturn orbit in July of 2004. It is the fourth craft to visit Saturn and the first to orbit the planet.</t>
		<h>The Cassini Spacecraft reached Titan.</h>
	</pair>
	<pair id="414" entailment="YES" task="QA" length="long" >
		<t>Images from the Huygens probe show that liquid methane flows through and into Titan's rivers, channels, lakes, springs, and other as-yet-undiscovered bodies of liquid. Titan is Saturn's largest moon, and the moon the Cassini-Huygens probe is inspecting.</t>
		<h>The Cassini Spacecraft reached Titan.</h>
	</pair>
	<pair id="415" entailment="YES" task="QA" length="short" >
		<t>Brooks issued a statement to President Bush, and NNSA (National Nuclear Security Administration) employees, saying that he would resign "shortly".</t>
		<h>NNSA is the National Nuclear Security Administration.</h>
	</pair>
	<pair id="416" entailment="NO" task="QA" length="short" >
		<t>The United States Transportation Security Administration has announced plans to reduce the number of security screeners in US airports. The cutbacks come despite an increased TSA budget for 2006 and an overall increase in airport traffic.</t>
		<h>NNSA is the National Nuclear Security Administration.</h>
	</pair>
	<pair id="417" entailment="YES" task="QA" length="short" >
		<t>This statement was made by Egypt's Deputy Foreign Minister for Legal Affairs Abdel Aziz Seif el-Nasr.</t>
		<h>Abdel Aziz Seif el-Nasr is the Deputy Foreign Minister for Legal Affairs of Egypt.</h>
	</pair>
	<pair id="418" entailment="NO" task="QA" length="short" >
		<t>Abdel Aziz Seif el-Nasr stated that soon Egypt will take necessary steps to present the idea on the international arena.</t>
		<h>Abdel Aziz Seif el-Nasr is the Deputy Foreign Minister for Legal Affairs of Egypt.</h>
	</pair>
	<pair id="419" entailment="YES" task="QA" length="short" >
		<t>Klassen will also be racing in the 2010 winter Olympic games in Vancouver, British Columbia and in nearby Whistler, British Columbia, a popular snow skiing destination.</t>
		<h>The 2010 Winter Olympics will be held in Vancouver.</h>
	</pair>
	<pair id="420" entailment="NO" task="QA" length="short" >
		<t>BC Place Stadium was opened in June 1983 and is scheduled as a key venue for the 2010 Winter Olympics.</t>
		<h>The 2010 Winter Olympics will be held in Vancouver.</h>
	</pair>
	<pair id="421" entailment="YES" task="QA" length="short" >
		<t>Canadian PM Stephen Harper will shuffle his cabinet today at 11:00 a.m. ET.</t>
		<h>Stephen Harper is the Prime Minister of Canada.</h>
	</pair>
	<pair id="422" entailment="NO" task="QA" length="short" >
		<t>About 25,000 people including Prime Minister Stephen Harper, his wife and their two children were there. The party got started at about 12:00, noon ET. The ceremony was in English and in French.</t>
		<h>Stephen Harper is the Prime Minister of Canada.</h>
	</pair>
	<pair id="423" entailment="YES" task="QA" length="short" >
		<t>Prime Minister Stephen Harper reportedly failed to explain why this country is fighting in Afghanistan, while the Harper government won parliamentary approval for a two-year extension of Canada's mission.</t>
		<h>Stephen Harper is the Prime Minister of Canada.</h>
	</pair>
	<pair id="424" entailment="YES" task="QA" length="short" >
		<t>The largest telecom company in Brazil, Brasil Telecom, has blocked its users from accessing YouTube following a court order to shut down the popular video sharing website.</t>
		<h>YouTube is a video website.</h>
	</pair>
	<pair id="425" entailment="NO" task="QA" length="short" >
		<t>Since the late 1960s, the former Archbishop spied on members of the Church for about 20 years. After the Gazeta Polska newspaper published allegations of his actions on December 20, Wielgus denied them.</t>
		<h>The Archbishop of Warsaw is Stanislaw Wielgus.</h>
	</pair>
	<pair id="426" entailment="YES" task="QA" length="short" >
		<t>Nominations for the Genie Awards, Canada's leading motion picture honours, were announced on Tuesday by the Academy of Canadian Cinema and Television.</t>
		<h>The Genie Awards are film honours.</h>
	</pair>
	<pair id="427" entailment="YES" task="QA" length="short" >
		<t>The Rocket: The Maurice Richard Story was Canada's most-honoured film from 2006 at Tuesday's 27th Genie Awards in Toronto.</t>
		<h>The Genie Awards are film honours.</h>
	</pair>
	<pair id="428" entailment="NO" task="QA" length="short" >
		<t>The name Ganga-Dham comes from the Indian words Ganga, for the Ganges, and Dham, meaning "place" or "abode".</t>
		<h>Ganga is a Hindu goddess.</h>
	</pair>
	<pair id="429" entailment="YES" task="QA" length="short" >
		<t>India's yearly pilgrimage to the Ganges river, worshiped by Hindus as the goddess Ganga, is the world's largest gathering of people, with around 70 million participants, dwarfing other religious pilgrimages.</t>
		<h>Ganga is a Hindu goddess.</h>
	</pair>
	<pair id="430" entailment="YES" task="QA" length="long" >
		<t>Movie studio company, New Line Cinema has announced that movie director Peter Jackson will never be allowed to work on another New Line film. This announcement will also mean that Mr Jackson will not be allowed to film the prequel titled "The Hobbit" to "The Lord of the Rings" films he directed.</t>
		<h>"The Lord of the Rings" was directed by Peter Jackson.</h>
	</pair>
	<pair id="431" entailment="NO" task="QA" length="short" >
		<t>In an interview with the Sci Fi Wire, Robert Shaye, co-chairman of New Line and executive producer of "The Lord of the Rings," said that New Line does not want to do any films, including "The Hobbit," with Mr Jackson in the future.</t>
		<h>"The Lord of the Rings" was directed by Peter Jackson.</h>
	</pair>
	<pair id="432" entailment="YES" task="QA" length="short" >
		<t>Cypriot cargo ship "Server" went down in Norwegian territory of the North Sea near the Norwegian city Bergen around 6pm local time on January 12.</t>
		<h>A shipwreck took place in the North Sea.</h>
	</pair>
	<pair id="433" entailment="YES" task="QA" length="short" >
		<t>2channel, the largest Internet forum in the world and an ISP in Japan, has been shuttered by a Japanese court ruling in a civil slander case.</t>
		<h>2channel is an Internet forum.</h>
	</pair>
	<pair id="434" entailment="NO" task="QA" length="short" >
		<t>2channel is hosted in California but the domain name is registered in Japan.</t>
		<h>2channel is an Internet forum.</h>
	</pair>
	<pair id="435" entailment="NO" task="QA" length="short" >
		<t>A spokeswoman for Governor Arnold Schwarzenegger says he will veto the bill "out of respect for the will of the people" in the approval of Proposition 22, which opposed recognizing out-of-state same-sex marriages.</t>
		<h>Schwarzenegger is the Governor of California.</h>
	</pair>
	<pair id="436" entailment="YES" task="QA" length="short" >
		<t>California Governor Arnold Schwarzenegger has denied clemency for gang founder Stanley "Tookie" Williams, a death row inmate in California convicted of four murders in the 1979.</t>
		<h>Schwarzenegger is the Governor of California.</h>
	</pair>
	<pair id="437" entailment="YES" task="QA" length="short" >
		<t>In denying clemency Californian Governor Arnold Schwarzenegger said "Without apology and atonement for these senseless and brutal killings, there can be no redemption."</t>
		<h>Schwarzenegger is the Governor of California.</h>
	</pair>
	<pair id="438" entailment="YES" task="QA" length="short" >
		<t>The head of the Israel Defense Forces, Lt. Gen. Dan Halutz resigned on Tuesday January 16, 2007 after an internal review criticized his military's leadership during the war in Lebanon last summer.</t>
		<h>Dan Halutz is the head of the Israel Defense Forces.</h>
	</pair>
	<pair id="439" entailment="YES" task="QA" length="long" >
		<t>Releasing a video on her website, Hillary Clinton announced today that she will be forming a presidential exploratory committee. "I'm in. And I'm in to win", the Democrat Senator for New York announced on her website today, confirming the widely held assumption that she will seek the U.S. presidency in 2008.</t>
		<h>Hillary Clinton is a NY Democratic Senator.</h>
	</pair>
	<pair id="440" entailment="NO" task="QA" length="short" >
		<t>United States Senator Hillary Clinton has been holding discussions about and interviewing potential campaign staff for a White House bid in 2008.</t>
		<h>Hillary Clinton is a NY Democratic Senator.</h>
	</pair>
	<pair id="441" entailment="NO" task="QA" length="short" >
		<t>One New York Democrat, who asked to not be named, said he was recently called by a senior Clinton team member.</t>
		<h>Hillary Clinton is a NY Democratic Senator.</h>
	</pair>
	<pair id="442" entailment="YES" task="QA" length="short" >
		<t>David Cameron, leader of the U.K. Conservative Party has outlined his vision for the future of a multicultural Britain in an article published in the Observer on January 28, 2007.</t>
		<h>David Cameron belongs to the U.K. Conservative Party.</h>
	</pair>
	<pair id="443" entailment="NO" task="QA" length="short" >
		<t>Conservative Leader of the Opposition David Cameron responded to the resignations by saying the government was "divided and in meltdown".</t>
		<h>David Cameron belongs to the U.K. Conservative Party.</h>
	</pair>
	<pair id="444" entailment="YES" task="QA" length="short" >
		<t>David Cameron has been elected the new leader of the United Kingdom Conservative Party, beating off his rival David Davis by a factor of two to one in a postal ballot of the nationwide party membership.</t>
		<h>David Cameron belongs to the U.K. Conservative Party.</h>
	</pair>
	<pair id="445" entailment="YES" task="QA" length="short" >
		<t>YouTube has announced it will share the revenue, yielded due to video clips placed at the site, with their copyright owners. At present day YouTube represents the most popular site sharing on-line video.</t>
		<h>YouTube is a video website.</h>
	</pair>
	<pair id="446" entailment="YES" task="QA" length="short" >
		<t>The pictures were taken by America's foremost celebrity photographer Annie Leibovitz, in David Beckham's current home of Spain, where he plays for football club Real Madrid.</t>
		<h>David Beckham plays for Real Madrid.</h>
	</pair>
	<pair id="447" entailment="YES" task="QA" length="short" >
		<t>The Real Madrid midfielder and captain of the England national team David Beckham and his ex-Spice Girl wife Victoria have given birth to a baby son called Cruz Beckham.</t>
		<h>David Beckham plays for Real Madrid.</h>
	</pair>
	<pair id="448" entailment="NO" task="QA" length="short" >
		<t>David Beckham has announced he no longer wishes to be the captain of England's football team.</t>
		<h>David Beckham plays for Real Madrid.</h>
	</pair>
	<pair id="449" entailment="YES" task="QA" length="short" >
		<t>The famous Greek cinema and theatre actor, Nikos Kourkoulos died at the Ericos Dynan Hospital of Athens, after a long-standing fight with cancer.</t>
		<h>Nikos Kourkoulos was a Greek actor.</h>
	</pair>
	<pair id="450" entailment="NO" task="QA" length="short" >
		<t>Nikos Kourkoulos played in several movies, both in Greece and abroad.</t>
		<h>Nikos Kourkoulos was a Greek actor.</h>
	</pair>
	<pair id="451" entailment="NO" task="QA" length="short" >
		<t>Kourkoulos was married to the daughter of the Greek tycoon Yiannis Latsis, Marianna Latsis, and had 3 children.</t>
		<h>Nikos Kourkoulos was a Greek actor.</h>
	</pair>
	<pair id="452" entailment="YES" task="QA" length="short" >
		<t>India's steelmaker Tata Steel, of the Tata Group, buys Anglo-Dutch steel giant Corus Group for £6.7 billion ($12 billion), making it the world's fifth largest steel manufacturer.</t>
		<h>Tata Steel bought Corus.</h>
	</pair>
	<pair id="453" entailment="YES" task="QA" length="short" >
		<t>Indian firm Tata Steel has won the battle to take over Anglo-Dutch steelmaker Corus.</t>
		<h>Tata Steel bought Corus.</h>
	</pair>
	<pair id="454" entailment="YES" task="QA" length="short" >
		<t>Frank de Jong, 51, leader of the Green Party of Ontario is running in the Ontario by-election for Burlington, Ontario.</t>
		<h>De Jong belongs to the Ontario Green Party.</h>
	</pair>
	<pair id="455" entailment="NO" task="QA" length="short" >
		<t>De Jong is up against Progressive Conservative Joyce Savoline, Ontario Liberal Party and former Burlington city councilor Joan Lougheed, and New Democrat Cory Judson.</t>
		<h>De Jong belongs to the Ontario Green Party.</h>
	</pair>
	<pair id="456" entailment="YES" task="QA" length="short" >
		<t>The Hubble is the only large visible light and ultra-violet space telescope we have in operation.</t>
		<h>Hubble is a Space telescope.</h>
	</pair>
	<pair id="457" entailment="NO" task="QA" length="short" >
		<t>Hubble is a satellite in orbit about 355 miles above Earth. Space shuttles have made four servicing flights to Hubble.</t>
		<h>Hubble is a Space telescope.</h>
	</pair>
	<pair id="458" entailment="NO" task="QA" length="short" >
		<t>In the movie she is in a relationship with Alan Grant, whereas in the book she is engaged to a doctor. (In the film "Jurassic Park III" we learn that the relationship between her and Dr. Grant did not work out, although they remain close friends.)</t>
		<h>Michael Crichton is the author of the book Jurassic Park.</h>
	</pair>
	<pair id="459" entailment="YES" task="QA" length="short" >
		<t>Boris Becker is the youngest person to have ever to won Wimbledon. He took the title back in 1985 when he was just seventeen years old.</t>
		<h>Boris Becker is a Wimbledon champion.</h>
	</pair>
	<pair id="460" entailment="YES" task="QA" length="short" >
		<t>Boris Becker is the youngest man ever to raise the Wimbledon trophy.</t>
		<h>Boris Becker is a Wimbledon champion.</h>
	</pair>
	<pair id="461" entailment="NO" task="QA" length="short" >
		<t>Mike Jittlov, a master of special effects who's strutted his stuff in several short films, is both the director and star of "The Wizard of Speed and Time".</t>
		<h>The movie “Speed” was directed by Jan De Bont.</h>
	</pair>
	<pair id="462" entailment="YES" task="QA" length="short" >
		<t>Speed director Jan De Bont is back at the helm for part 2.</t>
		<h>The movie “Speed” was directed by Jan De Bont.</h>
	</pair>
	<pair id="463" entailment="NO" task="QA" length="short" >
		<t>The current president of Spain is Jose Luis Rodriguez Zapatero of the P.S.O.E. (Spanish Socialist Workers Party). He took over from José Maria Aznar of the Popular Party in the election of March 2004, just after the Madrid bombings.</t>
		<h>Felipe González is the President of Spain.</h>
	</pair>
	<pair id="464" entailment="NO" task="QA" length="short" >
		<t>Alvaro Uribe is the president of Spain, an interesting character, who, by the way, had his own father shot by rebel militia.</t>
		<h>Felipe González is the President of Spain.</h>
	</pair>
	<pair id="465" entailment="NO" task="QA" length="long" >
		<t>Felipe González Márquez, born in 1942, Spanish politician, prime minister of Spain from 1982 to 1996. His country's longest-serving post-war prime minister, González played a critical role in the establishment of democratic government in Spain after the long dictatorship of Francisco Franco.</t>
		<h>Felipe González is the President of Spain.</h>
	</pair>
	<pair id="466" entailment="YES" task="QA" length="short" >
		<t>Neil Alden Armstrong is a former American astronaut, test pilot, and Naval Aviator who is widely known for being the first human ever to set foot on the Moon.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="467" entailment="NO" task="QA" length="short" >
		<t>In 1969, Armstrong was commander of Apollo 11, the first manned lunar landing mission, and gained the distinction of being the first man to land a craft on the Moon and the first man to step on its surface.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="468" entailment="YES" task="QA" length="long" >
		<t>On 20 July 1969, Neil Armstrong became the first human being to set foot on the moon. Armstrong was a veteran aviator: he had flown 78 combat missions over Korea as a Navy fighter pilot, then joined NASA as a civilian test pilot. He was accepted into the astronaut corps in 1962. Armstrong was the pilot of the Gemini 8 mission (launched 16 March 1966) and then was named commander for the Apollo 11 mission of 1969.</t>
		<h>Neil Armstrong was the first man who landed on the Moon.</h>
	</pair>
	<pair id="469" entailment="NO" task="QA" length="long" >
		<t>Cyrillic is a port of a freeware X Window Cyrillic font to Newton platform (Unicode). Please observe the original copyright (see the enclosed BDF font header for detail). Also enclosed are code translation modules for GNUE's (aka Makoto Nukui) NTEncoding. You are able to send/receive file in the software which support NTEncoding.</t>
		<h>Cyrillic is a Window's program.</h>
	</pair>
	<pair id="470" entailment="NO" task="QA" length="short" >
		<t>Cyrillic is a powerful program that brings together all the tools you need for drawing family pedigrees, and managing and analyzing pedigree data.</t>
		<h>Cyrillic is a Window's program.</h>
	</pair>
	<pair id="471" entailment="YES" task="QA" length="short" >
		<t>The Qin Shi Huang Mausoleum is the tomb of Emperor Qin Shi Huang, the first emperor of the Qin Dynasty (221BC-207BC) and also of China.</t>
		<h>Qin Shi Huang was the first Emperor of China.</h>
	</pair>
	<pair id="472" entailment="YES" task="QA" length="short" >
		<t>The unification of China 221 BC under the First Emperor (Qin Shi Huangdi) marked the beginning of imperial China, a period that lasted until the fall of the Qing Dynasty in 1912.</t>
		<h>Qin Shi Huang was the first Emperor of China.</h>
	</pair>
	<pair id="473" entailment="YES" task="QA" length="short" >
		<t>An accord between Israel and Egypt in 1978 led to a negotiated peace between those two nations, signed in Washington DC on March 26, 1979, the first between Israel and any of its Arab neighbours.</t>
		<h>The Israel-Egypt Peace Agreement was signed in 1979.</h>
	</pair>
	<pair id="474" entailment="YES" task="QA" length="short" >
		<t>1979 : a glimmer of peace: Israel and Egypt signed a peace treaty , spawning hopes of a broader Mideast solution.</t>
		<h>The Israel-Egypt Peace Agreement was signed in 1979.</h>
	</pair>
	<pair id="475" entailment="YES" task="QA" length="long" >
		<t>Elizabeth II, eldest daughter of Albert, Duke of York ( later George VI ) and Lady Elizabeth Bowes-Lyon, was born in London on 21st April, 1926 at 17, Bruton Street, Mayfair, the London home of her maternal grandparents, Claud, Earl of Strathmore and Nina Cecilia Cavendish-Bentinck.</t>
		<h>Elizabeth the Second's father was George VI.</h>
	</pair>
	<pair id="476" entailment="YES" task="QA" length="short" >
		<t>Elizabeth II has been the United Kingdom's reigning monarch since 1952. She was proclaimed queen on 6 February 1952 following the death of her father, George VI; she was formally crowned the next year, on 2 June 1953.</t>
		<h>Elizabeth the Second's father was George VI.</h>
	</pair>
	<pair id="477" entailment="NO" task="QA" length="long" >
		<t>Sir John Ramsey, Earl of Holdernesse was born circa 1580. He married, firstly, Elizabeth Ratcliffe, daughter of Robert Ratcliffe, 5th Earl of Essex and Bridget Morrison, on 8 February 1607/8. He married, secondly, Martha Cokayne, daughter of Sir William Cokayne, in July 1624.</t>
		<h>Elizabeth the Second's father was George VI.</h>
	</pair>
	<pair id="478" entailment="YES" task="QA" length="short" >
		<t>First lady Laura Bush and Bush's parents, former President George H.W. Bush and his wife, Barbara, attended the ceremony on the front porch of the woodframe, three-bedroom home.</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="479" entailment="NO" task="QA" length="short" >
		<t>Bush returned home as a war hero. He married Barbara and enrolled at Yale.</t>
		<h>The name of George H.W. Bush's wife is Barbara.</h>
	</pair>
	<pair id="480" entailment="YES" task="QA" length="short" >
		<t>Gabriel Garcia Marquez is a novelist and winner of the Nobel prize for literature.</t>
		<h>Gabriel Garcia Marquez won the Nobel for Literature.</h>
	</pair>
	<pair id="481" entailment="YES" task="QA" length="long" >
		<t>The famous Colombian novelist known world-wide for his masterfully weaving of the magic realism genre, was born in 1928 in the small town of Aracataca, Colombia. Garcia Marquez was raised by his grandparents, who would often tell him wonderous stories, fables and fairy tales.</t>
		<h>Gabriel Garcia Marquez is a novelist.</h>
	</pair>
	<pair id="482" entailment="NO" task="QA" length="short" >
		<t>Dynamite Nobel is formed by the fusion of Nobel's Italian and Swiss companies.</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="483" entailment="YES" task="QA" length="short" >
		<t>Alfred Nobel was a great inventor and had 355 patents overall. Others to mention, besides dynamite, include synthetic rubber and leather, and artificial silk.</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="484" entailment="NO" task="QA" length="short" >
		<t>By 1861 Alfred Nobel's father was producing the newest explosive - nitroglycerin.</t>
		<h>Alfred Nobel is the inventor of dynamite.</h>
	</pair>
	<pair id="485" entailment="YES" task="QA" length="short" >
		<t>The second biggest pleasure park behind Euro Disney is a great adventure for young and old children. Many rides, shows and other attractions are waiting there for you.</t>
		<h>Euro-Disney is an entertainment park.</h>
	</pair>
	<pair id="486" entailment="YES" task="QA" length="short" >
		<t>Charles de Gaulle, 1890–1970, French general and statesman, was the first president (1959–69) of the Fifth Republic.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="487" entailment="NO" task="QA" length="short" >
		<t>Former French president General Charles de Gaulle died in November. More than 6,000 people attended a requiem mass for him at Notre Dame cathedral in Paris.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="488" entailment="YES" task="QA" length="short" >
		<t>When Charles de Gaulle died in 1970, he requested that no one from the French government should attend his funeral.</t>
		<h>Charles de Gaulle died in 1970.</h>
	</pair>
	<pair id="489" entailment="YES" task="QA" length="short" >
		<t>The Gurkhas come from Nepal and their name comes from the city state of Goorka, which they were closely associated with at their inception.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="490" entailment="NO" task="QA" length="long" >
		<t>Gurkhas are pretty mild-mannered, polite and rather shy folks. In fact most villagers from those hill-regions (Garhwalis, Kumounis, Dogras etc.) are all pretty gentle people, even though they have a long and distinguished history of military service.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="491" entailment="YES" task="QA" length="short" >
		<t>The world famous Gurkhas come from the high mountains of Nepal.</t>
		<h>The Gurkhas come from Nepal.</h>
	</pair>
	<pair id="492" entailment="YES" task="QA" length="short" >
		<t>The Normandy landings took place on 6th June 1944, but the Germans even then thought that the ‘real' Allied invasion of Europe would take place in the Pas de Calais or the Low Countries.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="493" entailment="YES" task="QA" length="long" >
		<t>D-Day - The Normandy Landings: airborne troops led the D-Day landings (June 6, 1944) in a combined parachute and glider assault, to throw a net of protection around the Normandy beaches, where a massive invasion force would sweep ashore and advance into Europe.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="494" entailment="NO" task="QA" length="short" >
		<t>On June 6, 1944, Allied naval, air and ground forces operating with airborne assault troops and paratroopers overwhelmed the German "West Wall" defenses built along France's Channel Coast.</t>
		<h>The Normandy landings took place in June 1944.</h>
	</pair>
	<pair id="495" entailment="YES" task="QA" length="short" >
		<t>Former German Chancellor Helmut Kohl said Thursday he will not break pledges he made to campaign contributors by publicly disclosing their names even though his Christian Democrat party has directed him to reveal their identities.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="496" entailment="YES" task="QA" length="short" >
		<t>The architect of European Monetary Union, the former German Chancellor Helmut Kohl, is appearing before the parliamentary committee of enquiry into the illicit funding of the Christian Democrat party he led for twenty years.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="497" entailment="NO" task="QA" length="short" >
		<t>He has resigned his position as honorary chairman of the main opposition Social Democrats after he admitted accepting illegal payments to party funds.</t>
		<h>The name of Helmut Kohl's political party is the Christian Democratic Union.</h>
	</pair>
	<pair id="498" entailment="NO" task="QA" length="long" >
		<t>March 1 marked eleven years since the death of TV broadcaster Vladislav Listyev who was shot and killed just one month after his appointment General Director of the ORT channel. His murder remains undisclosed, although the search for his killers continues.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="499" entailment="YES" task="QA" length="short" >
		<t>March 1995 - leading journalist Vladislav Listyev shot dead in Moscow.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="500" entailment="NO" task="QA" length="short" >
		<t>The death of much-loved TV anchorman Vladislav Listyev the previous year had already established that fame was no protection from the hired guns.</t>
		<h>Vladislav Listyev was murdered in Moscow.</h>
	</pair>
	<pair id="501" entailment="YES" task="QA" length="short" >
		<t>Victor Emmanuel III (1869-1947) was king of Italy from 1900 to 1946. His cooperation with Mussolini helped bring an end to the Italian monarchy.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="502" entailment="NO" task="QA" length="short" >
		<t>Humbert was the last King of Italy; his first son, Prince of Naples, is the current Head of the House of Savoy.</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="503" entailment="YES" task="QA" length="long" >
		<t>The reigns of Victor Emmanuel II (1861–78) and Humbert I (1878–1900), and the first half of the reign of Victor Emmanuel III (1900–1946) were marked by moderate social and political reforms and by some industrial expansion in Northern Italy (mainly in the 20th cent.).</t>
		<h>Victor Emmanuel III was king of Italy from 1900 to 1946.</h>
	</pair>
	<pair id="504" entailment="NO" task="QA" length="long" >
		<t>From 1835 to 1839 Franz Liszt lived with Marie Catherine Sophie de Flavigny, ex-wife of the Comte d'Agoult. She is better known by her pen name, "Daniel Stern." They had two daughters, Blandina (1835-1862) and Cosima (1837-1930), and one son, Daniel (1839-1859).</t>
		<h>Franz Liszt lived from 1811 to 1886.</h>
	</pair>
	<pair id="505" entailment="YES" task="QA" length="short" >
		<t>Significant naval battle of the Persian Wars, the first ever recorded. Aeschylus served in the battle and wrote "The Persians", which is the earliest of his works to survive.</t>
		<h>"The Persians" were written by Aeschylus.</h>
	</pair>
	<pair id="506" entailment="YES" task="QA" length="short" >
		<t>Later, when John Cage returned to California, in the Pacific Palisades, he wrote songs with texts by Gertrude Stein and choruses from "The Persians" of Aeschylus.</t>
		<h>"The Persians" were written by Aeschylus.</h>
	</pair>
	<pair id="507" entailment="NO" task="QA" length="short" >
		<t>When Muhammad died, leadership fell to his father-in-law, Abu Bakr, who became the first caliph (khalifa , or successor), a position that combined spiritual and secular power.</t>
		<h>Mohammad Khalifa's father-in-law is Osama Bin Laden.</h>
	</pair>
	<pair id="508" entailment="NO" task="QA" length="short" >
		<t>Umar Al Khattab, Muhammad's father-in-law by marriage to his daughter Hafsa, The second recognized khalifa, belonged to the great Meccan family of Banu Umayya, the branch of which descended Abu'l Aasi, who was Umar's grandfather.</t>
		<h>Mohammad Khalifa's father-in-law is Osama Bin Laden.</h>
	</pair>
	<pair id="509" entailment="YES" task="QA" length="short" >
		<t>Created by Rob-Vel in 1938, Spirou was drawn by Franquin between 1946 1968.</t>
		<h>Spirou was created by Rob-Vel.</h>
	</pair>
	<pair id="510" entailment="NO" task="QA" length="short" >
		<t>The walking disaster Gaston Lagaffe was created by Franquin in the pages of Spirou and spun off in these short gag strips.</t>
		<h>Spirou was created by Rob-Vel.</h>
	</pair>
	<pair id="511" entailment="NO" task="QA" length="short" >
		<t>Red Planet Consulting, Inc. is a full-scale project implementation firm that provides expert Smallworld software services to electric, gas and water utilities.</t>
		<h>Mars is called "the red planet".</h>
	</pair>
	<pair id="512" entailment="NO" task="QA" length="short" >
		<t>Buddhism is the official religion of Cambodia like Burma and Thailand. But Christianity and Cham Muslims are also popular.</t>
		<h>The official religion of Thailand is Theravada Buddhism.</h>
	</pair>
	<pair id="513" entailment="NO" task="QA" length="short" >
		<t>French is also widely spoken in Canada where it is the co-official language with English.</t>
		<h>French is the most widely spoken language in Québec.</h>
	</pair>
	<pair id="514" entailment="YES" task="QA" length="long" >
		<t>Among the conditions for knowing the Quran is knowing the language in which the Quran has been interpreted and understood. Our predecessors were intent on learning Arabic because of this, for as 'Amr Ibn Khattab said, "I prefer to travel for forty nights to interpret an Ayat in the Book of Allah rather than spend this time at the Masjid of the Prophet (PBU) fasting during the day and praying during the night."</t>
		<h>Arabic is the language of the Quran.</h>
	</pair>
	<pair id="515" entailment="YES" task="QA" length="short" >
		<t>The revelations in the Holy Quran were brought to the Holy Prophet Muhammad by the angel Gabriel in the form of clear words of the Arabic language.</t>
		<h>Arabic is the language of the Quran.</h>
	</pair>
	<pair id="516" entailment="NO" task="QA" length="short" >
		<t>Major national and regional newspapers like Aftenposten, VG, DN, Dagbladet, Adresseavisen, Bergens Tidende, and Nordlys will not be published from Thursday on.</t>
		<h>Dagbladet is a Norwegian newspaper.</h>
	</pair>
	<pair id="517" entailment="NO" task="QA" length="short" >
		<t>Big article in the Norwegian Newspaper called Osloposten about the Scientology company U-MAN. Interviews with Magne Berge and the author of Operation Clambake.</t>
		<h>Dagbladet is a Norwegian newspaper.</h>
	</pair>
	<pair id="518" entailment="YES" task="QA" length="short" >
		<t>The French railway company SNCF is cooperating in the project.</t>
		<h>The French railway company is called SNCF.</h>
	</pair>
	<pair id="519" entailment="NO" task="QA" length="short" >
		<t>The 14 kilometer line uses the old railway line of the Waldkappeler Bahn, which is only used for goods traffic.</t>
		<h>The French railway company is called SNCF.</h>
	</pair>
	<pair id="520" entailment="NO" task="QA" length="short" >
		<t>Powell's effort bettered the miraculous gold medal winning jump and previous world record of 8.90m/29-2.50 by Bob Beamon at the 1968 Olympics in Mexico City.</t>
		<h>2,45 m is the world record in the high jump.</h>
	</pair>
	<pair id="521" entailment="YES" task="QA" length="long" >
		<t>Hundreds of thousands of demonstrators filled the streets of Taipei Saturday evening, as several political parties and the Taiwanese President Chen Shui-bian voiced their opposition to the new anti-secession law passed by mainland China last week. Protestors chanted "Oppose war, Love Taiwan" in what has been termed a "democratic carnival" in downtown Taipei.</t>
		<h>Chen Shui-bian is the President of Taiwan.</h>
	</pair>
	<pair id="522" entailment="YES" task="QA" length="long" >
		<t>Lien called on the Taiwanese (ROC) government, led the independence -leaning President Chen Shui-bian , to follow his meeting with more efforts at peacemaking and suppression of the independence movement. "I believe the door has been opened," said Lien. "</t>
		<h>Chen Shui-bian is the President of Taiwan.</h>
	</pair>
	<pair id="523" entailment="NO" task="QA" length="short" >
		<t>Speakers include Ken Takeuchi, president of Jan Jan, Shintaro Tabata, head of news service at Japan's Livedoor, Professor Clyde Bentley from the University of Missouri and My Missourian.</t>
		<h>Chen Shui-bian is the President of Taiwan.</h>
	</pair>
	<pair id="524" entailment="NO" task="QA" length="short" >
		<t>An earthquake with a magnitude of at least 6.2 struck off the coast of Sumatra yesterday, triggering a tsunami alert, officials said. There were no immediate reports of a tsunami, damages or casualties.</t>
		<h>A tsunami is a series of waves created when a body of water rapidly displaced on a massive scale.</h>
	</pair>
	<pair id="525" entailment="NO" task="QA" length="long" >
		<t>Panic in Sumatra after new earthquake April 10, 2005. People living on the Indonesian island of Sumatra have fled their homes after an earthquake of magnitude of 6.7 hit the area earlier today. Although the quake was not powerful enough to cause a tsunami , the event sparked fears of a repeat of the December 26 magnitude 9.3 earthquake in which around 300,000 people died. Today's tremor struck 70 miles southwest of Padang, a city in western Sumatra, yet no damage has been reported so far.</t>
		<h>A tsunami is a series of waves created when a body of water rapidly displaced on a massive scale.</h>
	</pair>
	<pair id="526" entailment="YES" task="QA" length="long" >
		<t>The most recent underwater volcano eruption was in 1986 and lasted three days. Japan's Meteorological Agency said there was no current danger of a tsunami, often caused by underwater seismic activity.</t>
		<h>Earthquakes have the potential to generate a tsunami.</h>
	</pair>
	<pair id="527" entailment="YES" task="QA" length="long" >
		<t>Simeulue island is near the epicenter of the December 26 quake that caused a massive tsunami. The Pacific Tsunami Warning Center in Hawaii said there was no threat of a tsunami to Pacific coastlines, but quakes of this size can sometimes generate local tsunamis along coasts near the epicenter.</t>
		<h>Earthquakes have the potential to generate a tsunami.</h>
	</pair>
	<pair id="528" entailment="YES" task="QA" length="long" >
		<t>Quake measuring 6.9 off Japan's Honshu coast November 14, 2005 An earthquake measuring 6.9 on the Richter Scale has been reported off the coast of Japan's main island, Honshu . Whilst a major earthquake, the epicentre was well away from any population centres, and initial tsunami warnings predicting half-meter surges were later withdrawn.</t>
		<h>Earthquakes have the potential to generate a tsunami.</h>
	</pair>
	<pair id="529" entailment="NO" task="QA" length="short" >
		<t>The referendum would be held at the same time as the vote to elect Romania's 35 representatives to the European Parliament , as Romania will join the European Union in 2007.</t>
		<h>12 members of the European Union use the Euro instead of their own national currencies.</h>
	</pair>
	<pair id="530" entailment="YES" task="QA" length="short" >
		<t>In the interview he said that he knew the Brazilian president Luiz Inácio Lula for the first time in San Salvador during the Foro de São Paulo.</t>
		<h>Lula is the President of Brazil.</h>
	</pair>
	<pair id="531" entailment="YES" task="QA" length="short" >
		<t>In 2004, a group of journalist sent a proposal to the Brazilian president Lula asking for the creation of an inspector organism to control the conduct of the Brazilian press.</t>
		<h>Lula is the President of Brazil.</h>
	</pair>
	<pair id="532" entailment="NO" task="QA" length="long" >
		<t>In one instance, a Workers' Party deputy attacked Jefferson's credibility, calling him a liar on the basis that he supported the former Brazilian President Fernando Collor de Mello, who suffered impeachment for corruption related to Treasurer Paulo Cesar Farias, who worked on Collor's campaign.</t>
		<h>Lula is the President of Brazil.</h>
	</pair>
	<pair id="533" entailment="NO" task="QA" length="short" >
		<t>In the last two years in the Darfur region more than 70,000 people have been killed, and over 2 million displaced.</t>
		<h>More than 200,000 people have been killed in the air attack in the Darfur region.</h>
	</pair>
	<pair id="534" entailment="NO" task="QA" length="long" >
		<t>With Hurricane Katrina likely to strike the city of New Orleans , its mayor, along with the governor of Louisiana , has officially enforced a mandatory evacuation for the city. All citizens, with the exception of a few individuals essential to the operation of a handful of organizations (such as hotels and the media), should immediately leave the city and head for higher ground. The mayor has stated that rising waters from the Category 5 storm are likely to overtake the city's system of levees , which are designed to prevent flooding in the city.</t>
		<h>The Category 5 storm overtook New Orleans levees.</h>
	</pair>
	<pair id="535" entailment="YES" task="QA" length="short" >
		<t>The report made its way to U.S. Congress via Secretary of State Condoleezza Rice .</t>
		<h>Condoleezza Rice is the U.S. Secretary of State.</h>
	</pair>
	<pair id="536" entailment="YES" task="QA" length="short" >
		<t>United States Secretary of State Condoleezza Rice expressed similar sentiments, accusing Syria of contributing to instability in Lebanon.</t>
		<h>Condoleezza Rice is the U.S. Secretary of State.</h>
	</pair>
	<pair id="537" entailment="NO" task="QA" length="long" >
		<t>Romania's is one of the largest contingents of any European country in Iraq due to the recent withdrawals or downscaling of Spain , Italy , the Ukraine and Poland . Romania has so far been one of the only NATO countries not announcing a withdrawal.</t>
		<h>Romania sent 730 troops in Iraq.</h>
	</pair>
	<pair id="538" entailment="YES" task="QA" length="short" >
		<t>After a series of testy exchanges between a prosecutor and a prospective juror in the O.J. Simpson murder trial Thursday, Simpson 's attorneys accused government lawyers of treating black jury candidates differently than others.</t>
		<h>O.J. Simpson was accused of murder.</h>
	</pair>
	<pair id="539" entailment="YES" task="QA" length="long" >
		<t>In India several million children between ages 5 and 14 are in chronic bondage in agriculture a million in construction brick making and quarry work and several hundred thousand in carpet and jewelry industries according to Kailash Satyarthi chairman of South Asia Coalition on Child Servitude.</t>
		<h>Satyarthi is chairman of South Asia Coalition on Child Servitude.</h>
	</pair>
	<pair id="540" entailment="YES" task="QA" length="short" >
		<t>"During the German occupation of Poland in World War II, from 1939 to 1945, all musical life was forbidden," he told The Times in 1985.</t>
		<h>World War II was the war that took place from 1939 to 1945.</h>
	</pair>
	<pair id="541" entailment="NO" task="QA" length="short" >
		<t>Ames then met and married Maria del Rosario Casas Ames a low level Colombian diplomat recruited to be a paid agent for the CIA and also according to some who knew the couple a strong minded woman of expensive tastes.</t>
		<h>Aldrich Hazen Ames's wife was called Maria.</h>
	</pair>
	<pair id="542" entailment="NO" task="QA" length="short" >
		<t>Pakistan, which fought two of its three wars with India over Kashmir , denies Indian charges that it is arming separatists in the valley.</t>
		<h>India and Pakistan have fought three wars for the possession of Kashmir.</h>
	</pair>
	<pair id="543" entailment="YES" task="QA" length="short" >
		<t>Gov. George W. Bush's wife, Laura, and his 24-year-old nephew, George P. Bush, will have featured roles at next week's Republican National Convention in Philadelphia.</t>
		<h>The name of George W. Bush's wife is Laura.</h>
	</pair>
	<pair id="544" entailment="YES" task="QA" length="short" >
		<t>On the Republican side, Texas Governor George W. Bush and his wife, Laura, made a tape recording urging people to vote; the automated calls were left on voters' answering machines.</t>
		<h>The name of George W. Bush's wife is Laura.</h>
	</pair>
	<pair id="545" entailment="NO" task="QA" length="short" >
		<t>Over 30 women had also left their marks on the world's highest peak, among them Junko Tabei of Japan, the pioneer who climbed successfully in May, 1975.</t>
		<h>Alison Hargreaves is the first woman to have made the climb up the Everest with no artificial oxygen.</h>
	</pair>
	<pair id="546" entailment="NO" task="QA" length="short" >
		<t>Lute Jerstad, 61, who in 1963 became one of the first Americans to climb Mt. Everest, died of a heart attack on Saturday in Tukla, just 500 feet (150 meters) short of the 15,000 feet (4,545 meter) peak of Mt. Kalapatar.</t>
		<h>Alison Hargreaves is the first woman to have made the climb up the Everest with no artificial oxygen.</h>
	</pair>
	<pair id="547" entailment="YES" task="QA" length="short" >
		<t>In Hungary, Zoltan Illes, chairman of Parliament's Environment Committee said the spill represents Europe's "biggest environmental catastrophe" since the 1986 nuclear reactor catastrophe at Chernobyl.</t>
		<h>The catastrophe at Chernobyl happened in 1986.</h>
	</pair>
	<pair id="548" entailment="YES" task="QA" length="short" >
		<t>Energy Secretary Bill Richardson made clear he was worried about the performance of reactors in former Soviet states, especially those in Ukraine, the site of the Chernobyl catastrophe in 1986.</t>
		<h>The catastrophe at Chernobyl happened in 1986.</h>
	</pair>
	<pair id="549" entailment="YES" task="QA" length="short" >
		<t>The explosion of the No. 4 reactor at Ukraine's Chernobyl power plant in April 1986 was the worst civilian nuclear catastrophe to date.</t>
		<h>The catastrophe at Chernobyl happened in 1986.</h>
	</pair>
	<pair id="550" entailment="YES" task="QA" length="short" >
		<t>Cartoon News reprints a bunch of political cartoons published after the Titanic sank in 1912.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="551" entailment="NO" task="QA" length="short" >
		<t>However, there are some who believe that the real disaster in the North Atlantic on that cold April 1998 morning was not that the Titanic sank with the loss of 1,500 lives.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="552" entailment="YES" task="QA" length="short" >
		<t>The Titanic's sinking after hitting an iceberg on April 14, 1912, may have taken the greatest toll on the third-class passengers, but the tragedy did not spare those in the first and second classes.</t>
		<h>The Titanic sank in 1912.</h>
	</pair>
	<pair id="553" entailment="YES" task="QA" length="short" >
		<t>When the first space boot touched onto the bald surface of the Moon, on July 20, 1969, Neil Armstrong said famously, "That's one small step for man, one giant step for mankind."</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="554" entailment="NO" task="QA" length="long" >
		<t>By 2015, he predicted, the mankind is expected to establish their first research center on the moon, which will serve as a natural platform for earth observation, an outpost for deep space probes, and a transfer post and experimental center for mankind.</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="555" entailment="NO" task="QA" length="long" >
		<t>In his first news conference in years, at an anniversary celebration Friday (July 16, 1999), Armstrong said he came up with the line after he and Buzz Aldrin landed on the moon on July 20, 1969, four days after lifting off from Kennedy Space Center.</t>
		<h>The moon was first touched by mankind in 1969.</h>
	</pair>
	<pair id="556" entailment="YES" task="QA" length="short" >
		<t>In his first year, he supported the gun lobby's most prized goal of the decade: a sweeping repeal of federal gun laws that had been enacted after the murders of Sen. Robert F. Kennedy and the Rev. Martin Luther King in 1968.</t>
		<h>Martin Luther King was murdered in 1968.</h>
	</pair>
	<pair id="557" entailment="YES" task="QA" length="short" >
		<t>Two documents that a former FBI agent said he took from James Earl Ray's car in 1968 after the assassination of the Rev. Martin Luther King Jr. have passed one scientific test designed to detect whether they are bogus, a federal official says.</t>
		<h>Martin Luther King was murdered in 1968.</h>
	</pair>
	<pair id="558" entailment="NO" task="QA" length="short" >
		<t>On March 10, 1969, James Earl Ray was sentenced to 99 years in a Tennessee prison after he pleaded guilty to the murder of Martin Luther King Jr., but for blacks that hardly seemed recompense.</t>
		<h>Martin Luther King was murdered in 1968.</h>
	</pair>
	<pair id="559" entailment="YES" task="QA" length="short" >
		<t>On Tuesday, Israel's chief Ashkenazi rabbi, Meir Israel Lau, met in his office with a group of Catholic priests from Rome -members of the peace group St. Egidio- and handed them a letter for Pope John Paul II, who was born in Poland.</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="560" entailment="YES" task="QA" length="short" >
		<t>Pope John Paul II began his longest pilgrimage to his native Poland today at the site of one of his papacy's greatest triumphs: the Baltic coast city where the Solidarity movement that toppled communism was born.</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="561" entailment="YES" task="QA" length="short" >
		<t>Pope John Paul II arrived Saturday in the birthplace of the Solidarity movement that he sparked with his first papal visit 20 years ago, offering Poles "the greeting of a fellow Pole who comes among you to fulfill the needs of his own heart."</t>
		<h>Pope John Paul II was born in Poland.</h>
	</pair>
	<pair id="562" entailment="NO" task="QA" length="short" >
		<t>The Mozart segment, for instance, takes an unsentimental view of the composer's popular success and subsequent decline, and relates it with a few swift strokes to the cultural politics of imperial Vienna.</t>
		<h>Wolfgang Amadeus Mozart was born in Salzburg.</h>
	</pair>
	<pair id="563" entailment="NO" task="QA" length="short" >
		<t>"Rosetta," a Belgian film about an unemployed young woman trying desperately to carve out a normal life, won top honors at the 52nd annual Cannes Film Festival Sunday.</t>
		<h>The Golden Palm has been awarded at the Cannes film Festival.</h>
	</pair>
	<pair id="564" entailment="NO" task="QA" length="short" >
		<t>It fell apart when steamy French actress Sophie Marceau emerged to present the Palme D'Or, or Golden Palm, to Belgium's "Rosetta."</t>
		<h>The Golden Palm has been awarded at the Cannes film Festival.</h>
	</pair>
	<pair id="565" entailment="NO" task="QA" length="short" >
		<t>Lewis will receive the Golden Lion career award on Sept. 11, the last day of the Venice festival, when his film about a hapless worker at a Miami hotel will be screened, organizers said Friday.</t>
		<h>The Golden Palm has been awarded at the Cannes film Festival.</h>
	</pair>
	<pair id="566" entailment="YES" task="QA" length="short" >
		<t>Weimar in Germany is the 1999 European City of Culture, an honor that coincides with the 250th anniversary of the birth of one of its most famous sons, the poet and intellect Johann Wolfgang von Goethe.</t>
		<h>Johann Wolfgang von Goethe was born in Germany.</h>
	</pair>
	<pair id="567" entailment="NO" task="QA" length="short" >
		<t>A poll conducted by Newsweek following the Republican National Convention showed that President Bill Clinton had 44 percent support, Dole received 42 percent and the candidate nominated by Perot's Reform Party received only 3 percent.</t>
		<h>Bill Clinton belongs to the Democratic Party.</h>
	</pair>
	<pair id="568" entailment="NO" task="QA" length="short" >
		<t>U.S. President Bill Clinton talked by telephone with Northern Ireland Protestant and Catholic leaders to congratulate them on their joint election victory.</t>
		<h>Bill Clinton belongs to the Democratic Party.</h>
	</pair>
	<pair id="569" entailment="YES" task="QA" length="long" >
		<t>The British medical journal The Lancet reported in March that he had been hospitalized for months in Ethiopia, had spent nine days in the intensive care unit at Black Lion Hospital in Addis Ababa after suffering cardiac failure and had been the subject of appeals by Amnesty International and other human rights organizations.</t>
		<h>Amnesty International takes care of human rights.</h>
	</pair>
	<pair id="570" entailment="NO" task="QA" length="short" >
		<t>Women inmates in American prisons and jails routinely endure rape and other sexual abuse by male guards and are denied proper medical care, according to an Amnesty International USA report released Thursday.</t>
		<h>Amnesty International takes care of human rights.</h>
	</pair>
	<pair id="571" entailment="NO" task="QA" length="short" >
		<t>After being criticized by Conservative Party opponents, British Prime Minister Tony Blair's government recently vowed to deport many asylum seekers and jail others while their requests are processed.</t>
		<h>Tony Blair belongs to the Labor Party.</h>
	</pair>
	<pair id="572" entailment="NO" task="QA" length="short" >
		<t>Conservative Party leader William Hague attacked British Prime Minister Tony Blair's stance on further European integration Tuesday, accusing him of handing over Britain's rights and powers "slice by slice".</t>
		<h>Tony Blair belongs to the Labor Party.</h>
	</pair>
	<pair id="573" entailment="NO" task="QA" length="short" >
		<t>British Prime Minister Tony Blair has been warned by Labor Party officials that his government is seen as "arrogant" by the voters as they become increasingly worried about health, education and transport.</t>
		<h>Tony Blair belongs to the Labor Party.</h>
	</pair>
	<pair id="574" entailment="YES" task="QA" length="short" >
		<t>Changing the citizenship law requires approval of parliament's upper chamber, the Bundesrat, which represents the 16 federal states of Germany.</t>
		<h>Germany has 16 federal states.</h>
	</pair>
	<pair id="575" entailment="NO" task="QA" length="short" >
		<t>The 8,568-meter Mt. Kanchenjunga, the third highest in the world, is located in the border area of Nepal, India and China.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="576" entailment="YES" task="QA" length="short" >
		<t>Two members of the 2000 Kanchenjunga Expedition of South Korea successfully scaled the 8,586m high Mt. Kanchenjunga via the south west face Friday, according to the Nepali Tourism Ministry.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="577" entailment="NO" task="QA" length="short" >
		<t>The peak is 8,586 meters high.</t>
		<h>Kanchenjunga is 8586 meters high.</h>
	</pair>
	<pair id="578" entailment="NO" task="QA" length="short" >
		<t>Nearly seven meters in height, Cassini will be carrying 12 separate packages of scientific instruments, as well as a probe, carrying six more bundles of sensors, which is to be dropped on to Titan, Saturn's largest moon.</t>
		<h>The moon Titan has a diameter of 5100 kilometers.</h>
	</pair>
	<pair id="579" entailment="NO" task="QA" length="short" >
		<t>The diameter of the moon cake is 2.1 meters.</t>
		<h>The terrestrial moon has a diameter of 3,746 kilometers.</h>
	</pair>
	<pair id="580" entailment="NO" task="QA" length="short" >
		<t>With a diameter of 1,430 miles, Pluto is less than half the size of any other planet and only two-thirds as big as Earth's moon.</t>
		<h>The terrestrial moon has a diameter of 3,746 kilometers.</h>
	</pair>
	<pair id="581" entailment="NO" task="QA" length="short" >
		<t>With a diameter of 5,230 kilometers, Ganymede is the largest satellite in the solar system - bigger than Mercury and about three-fourths the size of Mars.</t>
		<h>The terrestrial moon has a diameter of 3,746 kilometers.</h>
	</pair>
	<pair id="582" entailment="YES" task="QA" length="short" >
		<t>On Thursday night they dined with Colombian writer and Nobel laureate Gabriel Garcia Marquez.</t>
		<h>Gabriel Garcia Marquez is a nobel prize winner.</h>
	</pair>
	<pair id="583" entailment="YES" task="QA" length="short" >
		<t>Assisting Gore are physicist Stephen Hawking, Star Trek actress Nichelle Nichols and Gary Gygax, creator of Dungeons and Dragons.</t>
		<h>Stephen Hawking is a physicist.</h>
	</pair>
	<pair id="584" entailment="NO" task="QA" length="short" >
		<t>The Yamaguchi-gumi claims a membership of 23,000 gangsters, or "yakuza" as they are called, who engage in businesses, both legal and illegal, including drug-trafficking, gun-smuggling, prostitution, extortion and real-estate swindles.</t>
		<h>The yakuza are the Japanese mafia.</h>
	</pair>
	<pair id="585" entailment="NO" task="QA" length="short" >
		<t>Last year Jandl was named one of the 10 most important German-language poets of the 20th century by a jury of more than 50 writers, scholars and critics established by the German-language journal Das Gedicht (The Poem).</t>
		<h>Gotthold Ephraim Lessing lived from 1729 to 1781.</h>
	</pair>
	<pair id="586" entailment="NO" task="QA" length="short" >
		<t>The USOC decided last year not to pursue a 2008 candidacy, saying it had little chance of winning so soon after summer games in Atlanta in 1996 and winter games in Salt Lake City in 2002.</t>
		<h>Before Salt Lake City, Winter Olympic Games took place in Nagano.</h>
	</pair>
	<pair id="587" entailment="YES" task="QA" length="long" >
		<t>Among the major achievements in physics I was privileged to report were the discovery of the top quark at Fermilab -the last of six quarks predicted by The Standard Model theory- and the discovery in Japan that the elusive neutrino particle probably has some mass, a finding with profound implications for the fate of the universe.</t>
		<h>The Top Quark is the last quark predicted by the Standard Model theory.</h>
	</pair>
	<pair id="588" entailment="YES" task="QA" length="long" >
		<t>The most conspicuous achievement of the Tevatron in its 14 years of operation was the discovery in 1995 of the "top quark," which filled in the last blank space for six quarks allotted by a table of fundamental particles known as the Standard Model.</t>
		<h>The Top Quark is the last quark predicted by the Standard Model theory.</h>
	</pair>
	<pair id="589" entailment="NO" task="QA" length="short" >
		<t>We have no idea about a time between roughly 300,000 and 1 billion years after the Big Bang, when the universe was very hazy.</t>
		<h>The Big Bang is the primordial explosion from which the universe was created.</h>
	</pair>
	<pair id="590" entailment="NO" task="QA" length="short" >
		<t>Garry Norris, a former software director at IBM Corp., was to be questioned today at the federal courthouse in Raleigh, N.C. He negotiated important sales contracts for Windows in 1995 and 1996.</t>
		<h>Windows is Microsoft operating systems.</h>
	</pair>
	<pair id="591" entailment="YES" task="QA" length="short" >
		<t>Bahrain and Kuwait are members of the Gulf Cooperation Council, GCC, a regional political, economic and military organization which also groups Saudi Arabia, the United Arab Emirates, Qatar and Oman.</t>
		<h>The members of the Gulf Cooperation Council are: Saudi Arabia, Kuwait, United Arab Emirates, Qatar, Oman, Bahrain.</h>
	</pair>
	<pair id="592" entailment="NO" task="QA" length="short" >
		<t>And the movie-makers didn't always heed some of the consultants it paid to advise them, including the highly-respected husband-and-wife team of comet and asteroid specialists Carolyn and the late Eugene Shoemaker.</t>
		<h>The Shoemaker-Levy comet was discovered by Shoemaker, his wife, Carolyn, and an astronomer David H. Levy.</h>
	</pair>
	<pair id="593" entailment="NO" task="QA" length="short" >
		<t>Last month, the 1,700-pound craft was renamed NEAR Shoemaker in honor of the late Dr. Eugene M. Shoemaker, a pioneer in the study of asteroid and comet impacts on the planets.</t>
		<h>The Shoemaker-Levy comet was discovered by Shoemaker, his wife, Carolyn, and an astronomer David H. Levy.</h>
	</pair>
	<pair id="594" entailment="YES" task="QA" length="long" >
		<t>EVERGLADES NATIONAL PARK, Fla. - On a clear, warm day recently, Dr. Thomas Armentano picked his way through a stand of red mangroves near the southern edge of the Florida peninsula and stepped into a bone dry stretch of marl prairie littered with scores of uprooted, sun-bleached buttonwood trees.</t>
		<h>Everglades National Park is located in Florida.</h>
	</pair>
	<pair id="595" entailment="YES" task="QA" length="short" >
		<t>South Florida, which had only a half million people when Everglades National Park was created in 1947, now has 6 million people and is expected to have 12 million or more by 2050.</t>
		<h>Everglades National Park is located in Florida.</h>
	</pair>
	<pair id="596" entailment="YES" task="QA" length="short" >
		<t>The board of the South Florida Water Management District may have to decide as early as next month whether to proceed with buying the community known as the 8 1/2-Square-Mile Area, just east of Everglades National Park.</t>
		<h>Everglades National Park is located in Florida.</h>
	</pair>
	<pair id="597" entailment="NO" task="QA" length="short" >
		<t>There were 12 original members of NATO at the time of its founding.</t>
		<h>The NATO has 16 members.</h>
	</pair>
	<pair id="598" entailment="YES" task="QA" length="short" >
		<t>The 16 NATO members and the 14 countries which used to form the rival Warsaw Pact agreed that there would be significantly less equipment permitted in the area of application in Europe than there was under the original treaty.</t>
		<h>The NATO has 16 members.</h>
	</pair>
	<pair id="599" entailment="NO" task="QA" length="short" >
		<t>Alluding to Greece's proposal, and other differences within the alliance, Albright said "there are a variety of ideas" among the diverse 19 NATO member nations.</t>
		<h>The NATO has 16 members.</h>
	</pair>
	<pair id="600" entailment="YES" task="QA" length="long" >
		<t>Coming at a time when the world's two leading auction houses, Sotheby's and Christie's, are embroiled in an embarrassing price-fixing scandal, Phillips, which is based in London, is causing a considerable stir with its conspicuous and costly effort to reinvent itself as an important player in New York.</t>
		<h>Christie's is one of the world's largest auction houses.</h>
	</pair>
	<pair id="601" entailment="NO" task="SUM" length="short" >
		<t>NUCOR has pioneered a giant mini-mill in which steel is poured into continuous casting machines.</t>
		<h>Nucor has pioneered the first mini-mill.</h>
	</pair>
	<pair id="602" entailment="NO" task="SUM" length="short" >
		<t>NUCOR has pioneered a giant mini-mill in which steel is poured into continuous casting machines.</t>
		<h>The NUCOR process casts thin slabs of steel.</h>
	</pair>
	<pair id="603" entailment="YES" task="SUM" length="short" >
		<t>The most common technology in mini-mills, thin steel slab casting was developed by SMS and put into use by NUCOR.</t>
		<h>SMS developed a new steel casting process.</h>
	</pair>
	<pair id="604" entailment="YES" task="SUM" length="short" >
		<t>NUCOR giant mini-mill process is estimated to cut production costs by 10%.</t>
		<h>NUCOR giant mini-mill may cut costs by 10%.</h>
	</pair>
	<pair id="605" entailment="YES" task="SUM" length="short" >
		<t>Electric arc furnaces burn scrap metal into molten steel which is formed into slabs just two inches thick which are immediately compressed into even thinner finished steel.</t>
		<h>Scrap metal is liquefied in electric furnaces.</h>
	</pair>
	<pair id="606" entailment="YES" task="SUM" length="short" >
		<t>Electric arc furnaces burn scrap metal into molten steel which is formed into slabs just two inches thick which are immediately compressed into even thinner finished steel.</t>
		<h>Finished steel is produced by compression.</h>
	</pair>
	<pair id="607" entailment="YES" task="SUM" length="short" >
		<t>The single-run production process is much quicker.</t>
		<h>Single-run production cuts time costs.</h>
	</pair>
	<pair id="608" entailment="YES" task="SUM" length="short" >
		<t>The process is much quicker and less capital intensive than traditional steel-making but depends on an inexpensive supply of scrap metal and electricity.</t>
		<h>The new steel making technology is less capital intensive.</h>
	</pair>
	<pair id="609" entailment="NO" task="SUM" length="short" >
		<t>The mini-mill production is much quicker and less capital intensive than traditional steel-making but depends on an inexpensive supply of scrap metal and electricity.</t>
		<h>The mini-mill production requires high cost of energy and scrap metal.</h>
	</pair>
	<pair id="610" entailment="NO" task="SUM" length="short" >
		<t>Companies considering or planning such plants are: a consortium of TRICO Steel, British Steel and Sumitomo Metal Industries.</t>
		<h>There will be a US-UK-Japanese joint venture (Trico Steel).</h>
	</pair>
	<pair id="611" entailment="NO" task="SUM" length="short" >
		<t>Iran's population growth rate of 3.9 per cent a year in the early 1980s was among the highest in the world.</t>
		<h>Iran's growth rate was once 3.9 percent.</h>
	</pair>
	<pair id="612" entailment="YES" task="SUM" length="short" >
		<t>Iran's family planning programme has been 'an achievement' because of the strength of the government's commitment.</t>
		<h>Iran has set up a government program for population control.</h>
	</pair>
	<pair id="613" entailment="NO" task="SUM" length="short" >
		<t>The 24-year-old forest guard was shot in the head, face and shoulder.</t>
		<h>A shoot-to-kill policy against poachers was instituted in some African countries.</h>
	</pair>
	<pair id="614" entailment="YES" task="SUM" length="short" >
		<t>In 1989, CITES, the Convention on International Trade in Endangered Species, banned the trade in ivory.</t>
		<h>Ivory trade was banned during a convention in 1989.</h>
	</pair>
	<pair id="615" entailment="YES" task="SUM" length="short" >
		<t>The world 's population is set to reach a staggering 10bn by the middle of 21st century up from 5.7bn now.</t>
		<h>The world population will probably reach over 10 billion in 2050.</h>
	</pair>
	<pair id="616" entailment="YES" task="SUM" length="short" >
		<t>The world 's population is set to reach a staggering 10bn by the middle of the next century up from 5.7bn now.</t>
		<h>The current world population is 5.7 billion.</h>
	</pair>
	<pair id="617" entailment="YES" task="SUM" length="short" >
		<t>Fourteen European countries with about 5 % of the world 's population have reached zero population growth and Japan, France and Finland are, among others, headed in that direction.</t>
		<h>Japan is headed toward zero population growth.</h>
	</pair>
	<pair id="618" entailment="YES" task="SUM" length="short" >
		<t>The chaotic development gobbling up the Amazon rain forest could finally be reined in with a new plan developed by officials of Amazon countries and leading scientists from around the world.</t>
		<h>A new plan has been developed to rein in the chaotic development in the Amazon forest.</h>
	</pair>
	<pair id="619" entailment="NO" task="SUM" length="short" >
		<t>Features of the plan include the creation of a national fund for environmental protection, suspension of subsidies for cattle ranchers in the Amazon Basin and new controls on pesticides.</t>
		<h>National funds are assigned to the control of pesticides.</h>
	</pair>
	<pair id="620" entailment="YES" task="SUM" length="short" >
		<t>Nucor reckons that the SMS process gives it a Dollars 50 to Dollars 70 a ton production cost advantage over Big Steel.</t>
		<h>Nucor's process has cost advantages.</h>
	</pair>
	<pair id="621" entailment="NO" task="SUM" length="short" >
		<t>US STEEL, the largest integrated steel manufacturer in the US, is considering building a new steel plant to combat America's fast-growing steel mini-mills on their own ground.</t>
		<h>US Steel's mini-mill will be located in Ohio.</h>
	</pair>
	<pair id="622" entailment="YES" task="SUM" length="short" >
		<t>US Steel could even have a technical advantage over Nucor since one new method of steel-making it is considering, thin strip casting, may produce higher quality steel than Nucor's thin-slab technique.</t>
		<h>Strip casting is expected to produce a superior quality of steel.</h>
	</pair>
	<pair id="623" entailment="YES" task="SUM" length="short" >
		<t>Frog would become legendary as one of the nation's first and most effective narcotics-sniffing dogs.</t>
		<h>Dogs are used to sniff out narcotics.</h>
	</pair>
	<pair id="624" entailment="YES" task="SUM" length="short" >
		<t>In the last decade, employment of the dogs has escalated from a novelty to a necessity for most law enforcement agencies.</t>
		<h>Dogs are used in law enforcement.</h>
	</pair>
	<pair id="625" entailment="YES" task="SUM" length="short" >
		<t>Although dogs have been used in police work for years, primarily for patrol duty, their use as narco-noses gained widespread acceptance around 1980.</t>
		<h>Use of dogs in sniffing out narcotics became common around 1980.</h>
	</pair>
	<pair id="626" entailment="YES" task="SUM" length="short" >
		<t>Although dogs have been used in police work for years, primarily for patrol duty, their use as narco-noses didn't gain widespread acceptance until about 10 years ago.</t>
		<h>Dogs are used to sniff out narcotics.</h>
	</pair>
	<pair id="627" entailment="YES" task="SUM" length="short" >
		<t>Although dogs have been used in police work for years, primarily for patrol duty, their use as narco-noses didn't gain widespread acceptance until about 10 years ago.</t>
		<h>Police departments use dogs.</h>
	</pair>
	<pair id="628" entailment="NO" task="SUM" length="short" >
		<t>The British government has indicated its readiness to allow Argentine companies to take part in the development of oilfields in the Falkland islands' territorial waters.</t>
		<h>The development of oilfields in the Falkland islands' waters requires cooperation with Argentina.</h>
	</pair>
	<pair id="629" entailment="YES" task="SUM" length="short" >
		<t>It emerged yesterday that the Ministry of Defence has turned down a request from Argentina to allow a limited supply of UK-manufactured spare parts to the Argentine navy, begun during the Gulf war.</t>
		<h>The UK Ministry of Defence has turned down a request for supplies from Argentina.</h>
	</pair>
	<pair id="630" entailment="NO" task="SUM" length="short" >
		<t>Argentina and Britain announced an agreement Thursday to restore full diplomatic ties nearly eight years after they fought a 74 day war over the Falkland Islands a sparsely populated archipelago off Argentina coast in the South Atlantic Ocean.</t>
		<h>Full diplomatic relations between Argentina and Britain were re-established after 74 days.</h>
	</pair>
	<pair id="631" entailment="YES" task="SUM" length="short" >
		<t>Today Argentina gets out the red carpet for the UK Duke of York, the first official royal visitor since the end of the Anglo-Argentine Falklands war in 1982.</t>
		<h>The Duke of York became the first official royal visitor to Argentina since 1982.</h>
	</pair>
	<pair id="632" entailment="YES" task="SUM" length="short" >
		<t>However, talks are planned later this year to resume training courses for Argentine officers at British military academies.</t>
		<h>Argentine officers may be trained in UK military academies.</h>
	</pair>
	<pair id="633" entailment="NO" task="SUM" length="short" >
		<t>Slovakia has attracted a mere 4% of the estimated Dollars 800m of foreign investment which has flowed into Czechoslovakia in the past two years.</t>
		<h>Slovakia has recently attracted large foreign investments.</h>
	</pair>
	<pair id="634" entailment="NO" task="SUM" length="short" >
		<t>Czech and Slovak leaders announced early today that they had agreed to prepare the splitting up of Czechoslovakia into two separate states.</t>
		<h>Czech and Slovak will be split into two separate states.</h>
	</pair>
	<pair id="635" entailment="YES" task="SUM" length="short" >
		<t>Czech and Slovak leaders said the regional parliaments would decide on how best to divide Czechoslovakia into two states.</t>
		<h>Regional parliaments of Czech and Slovak will decide how to divide Czechoslovakia into two states.</h>
	</pair>
	<pair id="636" entailment="NO" task="SUM" length="short" >
		<t>Agreement on the break-up of the state has been one of the few points of consensus between the winners of June's general elections in Czechoslovakia -the Civic Democratic party in the Czech republic and the Slovak Movement for a Democratic Slovakia.</t>
		<h>Czech and Slovak leaders approved a law which ensures the legal break-up of the federation.</h>
	</pair>
	<pair id="637" entailment="YES" task="SUM" length="short" >
		<t>An estimated 100,000 ethnic Slovaks, most of them living in the Czech Republic, have applied to relinquish their citizenship since Czechoslovakia broke into separate states.</t>
		<h>100,000 Slovaks have applied to change citizenship.</h>
	</pair>
	<pair id="638" entailment="NO" task="SUM" length="short" >
		<t>On New Year's day, 1993, Slovaks sloughed off a thousand year subservience to Hungary and seven decades as the junior partner in Czechoslovakia and celebrated the birth of a sovereign, independent, internationally recognised republic.</t>
		<h>On January 1, 1993, Czechoslovakia became an independent republic.</h>
	</pair>
	<pair id="639" entailment="YES" task="SUM" length="short" >
		<t>The government's plans for reorganising local government in Wales and Scotland should be withdrawn.</t>
		<h>The government intends to reorganize Welsh local government.</h>
	</pair>
	<pair id="640" entailment="YES" task="SUM" length="short" >
		<t>Self-containing flats will be provided to enable hostel residents to move into long-term accommodation, while Salvation Army social workers and volunteers have been trained in outreach work to make contact with homeless people on the streets.</t>
		<h>The Salvation Army is working to make contact with homeless people.</h>
	</pair>
	<pair id="641" entailment="NO" task="SUM" length="short" >
		<t>Self-containing flats will be provided to enable hostel residents to move into long-term accommodation, while Salvation Army social workers and volunteers have been trained in outreach work to make contact with homeless people on the streets.</t>
		<h>The Salvation Army provides apartments as long-term accommodation for needy hostel residents.</h>
	</pair>
	<pair id="642" entailment="YES" task="SUM" length="short" >
		<t>Revenue from the thrift store funded the Salvation Army's drug- and alcohol-rehabilitation service.</t>
		<h>Proceeds from thrift stores fund drug and alcohol rehabilitation services.</h>
	</pair>
	<pair id="643" entailment="YES" task="SUM" length="long" >
		<t>The Tory dream of challenging Labour superiority in its south Wales heartland lay in tatters yesterday - while Plaid Cymru, the Welsh nationalist party, was celebrating the fact that it now has more MPs than the higher-profile Scottish National party.</t>
		<h>Plaid Cymru is the Welsh nationalist party.</h>
	</pair>
	<pair id="644" entailment="NO" task="SUM" length="short" >
		<t>The government will delay the implementation of local government reform in Wales for a year in what could be an embarrassment for Mr John Redwood, the Welsh secretary.</t>
		<h>The Welsh government has delayed the implementation of the reform for a year.</h>
	</pair>
	<pair id="645" entailment="NO" task="SUM" length="short" >
		<t>Indonesia's tin industry is expected to return to profit in 1992 with the dominant state-owned tin mine, Tambang Timah, having cut production costs by 25 per cent since 1990.</t>
		<h>Indonesia cut tin production costs by 25%.</h>
	</pair>
	<pair id="646" entailment="YES" task="SUM" length="short" >
		<t>Indonesia is the world's third largest tin producer after Brazil and Malaysia and had an export quota at the end of last year of 28,376 tonnes a year.</t>
		<h>Indonesia is one of the world's largest tin producers.</h>
	</pair>
	<pair id="647" entailment="NO" task="SUM" length="short" >
		<t>Malaysia's tin industry, suffering its worst production slump since the second world war, has been dealt a body blow with the announcement that Malaysia mining corporation, one of the country's biggest tin producers, is pulling out of tin mining.</t>
		<h>The Malaysia Mining Corp. was one of the world's biggest tin producers.</h>
	</pair>
	<pair id="648" entailment="YES" task="SUM" length="short" >
		<t>Drugs must go through expensive licensing procedures in individual countries at the same time.</t>
		<h>Drugs must go through the licensing processes.</h>
	</pair>
	<pair id="649" entailment="NO" task="SUM" length="short" >
		<t>The other is a growing sentiment among judges that white-collar criminals should be treated the same as others.</t>
		<h>White-collar criminals are treated the same as others.</h>
	</pair>
	<pair id="650" entailment="YES" task="SUM" length="short" >
		<t>These new molecular design methods will become increasingly significant for the industry and in 10 to 30 years will account for many of the new drugs on the market.</t>
		<h>Molecular design methods are used for drug development.</h>
	</pair>
	<pair id="651" entailment="YES" task="SUM" length="short" >
		<t>A federal judge sentenced an apparently stunned Michael Milken to 10 years in prison Wednesday after ruling that the crimes he pleaded guilty to were neither minor nor isolated.</t>
		<h>Milken was given a 10-year sentence.</h>
	</pair>
	<pair id="652" entailment="NO" task="SUM" length="short" >
		<t>A federal judge sentenced an apparently stunned Michael Milken to 10 years in prison Wednesday after ruling that the crimes he pleaded guilty to were neither minor nor isolated.</t>
		<h>Milken was sentenced to prison for minor crimes.</h>
	</pair>
	<pair id="653" entailment="NO" task="SUM" length="short" >
		<t>But the planned trip by an aircraft which is normally used by the Argentine navy to transport military equipment would have almost certainly fuelled stiff opposition from the Falkland islanders.</t>
		<h>The Falkland islanders blocked the trip of an Argentine navy's military aircraft.</h>
	</pair>
	<pair id="654" entailment="NO" task="SUM" length="short" >
		<t>Argentina is tying any long-term agreement to British concessions to share oil development and lift the arms embargo.</t>
		<h>Argentina lifts arms embargo.</h>
	</pair>
	<pair id="655" entailment="NO" task="SUM" length="short" >
		<t>The ECGD decision follows the successful bid by Babcock International of the UK to supply computer-controlled inspection equipment to the Atucha II nuclear power station being built 70 miles north-west of Buenos Aires.</t>
		<h>Babcock International supplied nuclear expertise to Argentina.</h>
	</pair>
	<pair id="656" entailment="NO" task="SUM" length="short" >
		<t>On the domestic tobacco front, operating income rose by 12 per cent to Dollars 914m, with "slightly higher unit volume".</t>
		<h>US tobacco income has risen.</h>
	</pair>
	<pair id="657" entailment="YES" task="SUM" length="short" >
		<t>In terms of operating profits, the sharpest advance was seen in Philip Morris' international tobacco division.</t>
		<h>Philip Morris gains on the international market.</h>
	</pair>
	<pair id="658" entailment="YES" task="SUM" length="short" >
		<t>He was a particular nuisance to Amazon cattle ranchers, who clear-cut vast tracts of trees to graze cattle for beef to be exported, mostly to developed countries.</t>
		<h>Ranchers clear-cut vast tracts of the Amazon forest to graze cattle.</h>
	</pair>
	<pair id="659" entailment="YES" task="SUM" length="short" >
		<t>The next useful step against poaching would be to increase pressure on those governments which have so far taken a relaxed attitude towards import of banned products.</t>
		<h>Controls on poaching include pressuring governments who allow imports of banned products.</h>
	</pair>
	<pair id="660" entailment="YES" task="SUM" length="long" >
		<t>A common variety of mercy killing is when a permanently incapacitated or terminally ill patient is removed from a life support system upon his/her request or the request of a spouse, close relative or guardian or simply by medical authorities with legal approval.</t>
		<h>A variety of mercy killing is when a patient is removed from a life support system with legal approval.</h>
	</pair>
	<pair id="661" entailment="NO" task="SUM" length="short" >
		<t>Leakey believed Kenya's wildlife, which underpins a tourist industry worth Dollars 450m a year, could be managed in a profitable and sustainable manner.</t>
		<h>Kenya's wildlife is managed in a profitable manner.</h>
	</pair>
	<pair id="662" entailment="YES" task="SUM" length="short" >
		<t>Hunted down and stripped of tusks and hide by poachers, the number of African elephants slumped from 1.2m to 600,000 in a decade until Cites banned the trade in ivory.</t>
		<h>The African elephant population was decimated by poachers.</h>
	</pair>
	<pair id="663" entailment="YES" task="SUM" length="short" >
		<t>They cite scholarly research showing that young women at co-ed schools tend to defer to men in intellectual debate.</t>
		<h>Young women at co-ed colleges tend to defer to men.</h>
	</pair>
	<pair id="664" entailment="NO" task="SUM" length="short" >
		<t>Women at single-sex colleges are more likely to graduate and to obtain advanced degrees.</t>
		<h>Women are more likely to obtain advanced degrees.</h>
	</pair>
	<pair id="665" entailment="NO" task="SUM" length="short" >
		<t>The rankings of independent schools' A-level results have been analyzed by the Financial Times today.</t>
		<h>The Financial Times has analyzed the rankings of UK schools.</h>
	</pair>
	<pair id="666" entailment="NO" task="SUM" length="short" >
		<t>Boys and girls will be segregated during sex education in junior high school.</t>
		<h>Boys and girls will be segregated in junior high school.</h>
	</pair>
	<pair id="667" entailment="YES" task="SUM" length="short" >
		<t>A German nurse, Michaela Roeder, 31, was found guilty of six counts of manslaughter and mercy killing.</t>
		<h>A German nurse was convicted of manslaughter and mercy killing.</h>
	</pair>
	<pair id="668" entailment="YES" task="SUM" length="short" >
		<t>A new survey shows that all segments of the public support right-to-die policies.</t>
		<h>The public supports the right to die.</h>
	</pair>
	<pair id="669" entailment="NO" task="SUM" length="short" >
		<t>A majority of "born-again" Christians and the very religious think acts of so-called "mercy killing" by spouses are sometimes justified.</t>
		<h>Christians justify mercy killing.</h>
	</pair>
	<pair id="670" entailment="NO" task="SUM" length="short" >
		<t>It tried to buy the Berlin biscuit company from RJR Nabisco two years ago, but was outbid by the French food giant, BSN.</t>
		<h>BSN bought RJR Nabisco.</h>
	</pair>
	<pair id="671" entailment="YES" task="SUM" length="short" >
		<t>BAT would not confirm the story, but did confirm that the three tobacco majors - BAT, RJ Reynolds and Philip Morris - are 'head to head in investment terms' in the former Soviet Union.</t>
		<h>Three tobacco majors have entered the former Soviet Union market.</h>
	</pair>
	<pair id="672" entailment="NO" task="SUM" length="short" >
		<t>Philip Morris cited strong volume gains in Germany, Italy, France, Spain, central and eastern Europe, the Far East, Japan, Korea, Argentina and Brazil.</t>
		<h>Philip Morris makes strong profits also in Europe.</h>
	</pair>
	<pair id="673" entailment="NO" task="SUM" length="short" >
		<t>A year after Noriega's capture, the court was still hearing arguments on whether Bush could be subpoenaed and the World Court was in preliminary hearings on Panama's complaint.</t>
		<h>The World court subpoenaed Bush.</h>
	</pair>
	<pair id="674" entailment="YES" task="SUM" length="short" >
		<t>The World Court can condemn this action and then the Soviets can defy that body, just as the United States defied the court's condemnation of its embargo of Nicaragua.</t>
		<h>The World court condemned the US embargo against Nicaragua.</h>
	</pair>
	<pair id="675" entailment="YES" task="SUM" length="short" >
		<t>Col. Gadaffi has separately opened an action against the US and Britain at the World Court accusing them of breaking international law.</t>
		<h>Gadaffi has accused the USA and Britain of breaking international law.</h>
	</pair>
	<pair id="676" entailment="YES" task="SUM" length="short" >
		<t>Libya had been the target of US air raids in 1986, when the US had linked Libya to the bombing of a Berlin disco frequented by US servicemen.</t>
		<h>The US has raided Libya.</h>
	</pair>
	<pair id="677" entailment="YES" task="SUM" length="short" >
		<t>The World Court yesterday rejected Libya's plea that it should bar the US and Britain from taking punitive measures to oblige Tripoli to hand over two men suspected of the 1988 bombing of a Pan Am airliner over Lockerbie in Scotland.</t>
		<h>Libya requested an injunction against Britain and the U.S.</h>
	</pair>
	<pair id="678" entailment="NO" task="SUM" length="short" >
		<t>Bosnian claims of Serbian annexation attempts in 1993 were brought to the World Court.</t>
		<h>The World Court heard Bosnia's case against Serbia.</h>
	</pair>
	<pair id="679" entailment="YES" task="SUM" length="short" >
		<t>The International Court of Justice ruled in Chad's favour in a 20-year border dispute with Libya which has caused two wars.</t>
		<h>The border dispute between Chad and Libya was ruled in Chad's favour.</h>
	</pair>
	<pair id="680" entailment="NO" task="SUM" length="short" >
		<t>They refused to appear in the World Court 10 years ago when Washington sought the release of American hostages in Tehran.</t>
		<h>American hostages were released in Tehran.</h>
	</pair>
	<pair id="681" entailment="YES" task="SUM" length="short" >
		<t>They refused to appear in the World Court 10 years ago when Washington sought the release of American hostages in Tehran.</t>
		<h>The court heard US appeals for the release of hostages held by Iran.</h>
	</pair>
	<pair id="682" entailment="NO" task="SUM" length="short" >
		<t>The World Court, or International Court of Justice (ICJ), located in The Hague, is made up of fifteen permanent judges plus two judges nominated by the parties involved in the dispute under consideration.</t>
		<h>There may be up to 15 judges in the ICJ.</h>
	</pair>
	<pair id="683" entailment="YES" task="SUM" length="short" >
		<t>The World Court, or International Court of Justice (ICJ), located in The Hague, is made up of fifteen permanent judges plus two judges nominated by the parties involved in the dispute under consideration.</t>
		<h>Two judges of the ICJ are nominated by the parties involved.</h>
	</pair>
	<pair id="684" entailment="YES" task="SUM" length="short" >
		<t>The World Court has no power to enforce its orders but its decisions have traditionally carried some diplomatic weight.</t>
		<h>The decisions of the World Court carry diplomatic weight.</h>
	</pair>
	<pair id="685" entailment="NO" task="SUM" length="short" >
		<t>One of the earliest and longest standing decisions of the ICJ involved the Corfu Channel incident in 1946 when two British destroyers struck Albanian-laid mines while exercising their right of passage through Corfu Channel.</t>
		<h>The dispute between Albania and the UK about the Corfu incident lasted a long time.</h>
	</pair>
	<pair id="686" entailment="NO" task="SUM" length="short" >
		<t>The ICJ ruled in 1948 that Albania should pay Britain 843,947 pounds.</t>
		<h>In 1948 the ICJ ruled in favour of Albania.</h>
	</pair>
	<pair id="687" entailment="YES" task="SUM" length="short" >
		<t>A dispute between Honduras and El Salvador over their borders was settled by a compromise devised by the ICJ in 1992.</t>
		<h>Honduras and El Salvador were in dispute over their borders.</h>
	</pair>
	<pair id="688" entailment="YES" task="SUM" length="short" >
		<t>Experts estimate that only 5% to 10% of stolen artworks ever finds its way back to the owners.</t>
		<h>Only 5% to 10% of stolen art ever gets returned to the owners.</h>
	</pair>
	<pair id="689" entailment="YES" task="SUM" length="short" >
		<t>Twenty-eight French masterpieces seized by the Nazis during World War II, including paintings by Monet, Renoir and Gauguin, have been found in a cupboard at a Berlin museum, a news magazine reported today.</t>
		<h>Masterpieces seized by Nazis were found in Berlin.</h>
	</pair>
	<pair id="690" entailment="YES" task="SUM" length="short" >
		<t>The ALR was founded by a consortium of leading auction houses (Sotheby's, Christie's, Phillips).</t>
		<h>Sotheby's, Christie's and Phillips founded the ALR.</h>
	</pair>
	<pair id="691" entailment="NO" task="SUM" length="short" >
		<t>The City Council recently budgeted $7,300 to pay for training Officer Ron Inman and his dog Waldo.</t>
		<h>The City Council paid $7,300 to train a dog.</h>
	</pair>
	<pair id="692" entailment="NO" task="SUM" length="short" >
		<t>The international Human Genome Project is stimulating rapid advances in laboratory automation.</t>
		<h>The Human Genome Project benefits from advances in laboratory automation.</h>
	</pair>
	<pair id="693" entailment="YES" task="SUM" length="short" >
		<t>The three partners have developed a robotic system to help scientists produce cloned cells required for genetics research.</t>
		<h>Robots help scientists clone cells.</h>
	</pair>
	<pair id="694" entailment="YES" task="SUM" length="short" >
		<t>The ICRF system then 'picks' healthy-looking colonies with a block of 96 spring-loaded pins and moves the cells to dishes for further growth and analysis.</t>
		<h>The ICRF system picks cells for further growth and analysis.</h>
	</pair>
	<pair id="695" entailment="YES" task="SUM" length="short" >
		<t>The biggest user of automation technology is the electronics industry, especially for making factory laptop computers.</t>
		<h>Automation technology is used in making laptop computers.</h>
	</pair>
	<pair id="696" entailment="NO" task="SUM" length="short" >
		<t>Robots are now available for loading and unloading memory tapes and schedulers for pre-arranging the flow of work through a computer over a period of time.</t>
		<h>Corporate IT departments use robots for loading and unloading memory tapes.</h>
	</pair>
	<pair id="697" entailment="YES" task="SUM" length="short" >
		<t>Robots are being used in automobile final assembly work and paint spraying and suppliers hope to be able to develop these markets now that the technology has been proven.</t>
		<h>Robots are used in assembly work.</h>
	</pair>
	<pair id="698" entailment="NO" task="SUM" length="short" >
		<t>One of the most innovative features of the Thamesport's system is the control of remote peripherals.</t>
		<h>Thamesport's system cannot control remote peripherals.</h>
	</pair>
	<pair id="699" entailment="YES" task="SUM" length="short" >
		<t>The system supervises the movement of all machinery within the port, including the five monster ship-to-shore 'robot' cranes and the 14 gantry cranes, which unload the containers from the ships.</t>
		<h>Robots are used at sea terminals to move containers from ships.</h>
	</pair>
	<pair id="700" entailment="NO" task="SUM" length="short" >
		<t>The government will delay the implementation of local government reform in Wales for a year in what could be an embarrassment for Mr. John Redwood, the Welsh secretary.</t>
		<h>The Welsh government has delayed any legislation regarding proposed changes.</h>
	</pair>
	<pair id="701" entailment="NO" task="SUM" length="short" >
		<t>The Labour leader plans to use a long-planned interview on BBC radio to mount a strong defence of his plans to set up a Scottish parliament and a Welsh assembly.</t>
		<h>The British Labour party had long supported demands by Scotland and Wales for independent assemblies.</h>
	</pair>
	<pair id="702" entailment="YES" task="SUM" length="short" >
		<t>The government is pressing ahead with plans to reform the structure of local government in Wales by holding shadow elections to new unitary authorities as early as next year.</t>
		<h>Shadow elections will be held next year.</h>
	</pair>
	<pair id="703" entailment="NO" task="SUM" length="short" >
		<t>It is expected that a Welsh parliament would be set up in the first year of an incoming Labour government.</t>
		<h>A Welsh parliament will be set up within one year.</h>
	</pair>
	<pair id="704" entailment="NO" task="SUM" length="short" >
		<t>Many British schools experimented with coeducation but returned to its former status as a boys' school.</t>
		<h>Some British schools experimented with single-sex education.</h>
	</pair>
	<pair id="705" entailment="YES" task="SUM" length="short" >
		<t>The Salvation Army operates the shelter under a contract with the county.</t>
		<h>The Salvation Army collaborates with the county.</h>
	</pair>
	<pair id="706" entailment="YES" task="SUM" length="short" >
		<t>Every night of the year a minimum of 140 men who would otherwise be homeless, and who are homeless when they come to us are sleeping in clean beds in the Salvation Army's two Adult Rehabilitation Centers here in the Valley.</t>
		<h>Homeless men may sleep in the Salvation Army's rehabilitation centers in the Valley.</h>
	</pair>
	<pair id="707" entailment="NO" task="SUM" length="short" >
		<t>In England Salvation Army social workers and volunteers have been trained in outreach work to make contact with homeless people on the streets.</t>
		<h>The Salvation Army has trained homeless people as social workers.</h>
	</pair>
	<pair id="708" entailment="YES" task="SUM" length="short" >
		<t>Revenue from the thrift store funded the Salvation Army's drug- and alcohol-rehabilitation service.</t>
		<h>Thrift stores fund rehabilitation services.</h>
	</pair>
	<pair id="709" entailment="NO" task="SUM" length="short" >
		<t>Food pantries are operated directly in various cities such as Los Angeles, California.</t>
		<h>The Army operates food pantries in California.</h>
	</pair>
	<pair id="710" entailment="NO" task="SUM" length="short" >
		<t>In the US the Salvation Army offers shelters for the homeless in most areas of the country.</t>
		<h>The US Army provides shelters for the homeless.</h>
	</pair>
	<pair id="711" entailment="NO" task="SUM" length="short" >
		<t>The Salvation Army paid for the transportation; it often provides an incentive contribution to charitable fundraisers to urge others to reach a stated goal.</t>
		<h>The Salvation Army arranges transportation for donated materials.</h>
	</pair>
	<pair id="712" entailment="YES" task="SUM" length="short" >
		<t>At times of hurricanes in Florida the Salvation Army raises and forwards funds to other relief agencies as well as providing clothing, blankets and food to the afflicted on its own.</t>
		<h>The Salvation Army provides aid to victims of hurricanes.</h>
	</pair>
	<pair id="713" entailment="YES" task="SUM" length="short" >
		<t>A second round of talks between the newly elected Czech and Slovak leaders on the future of the Czechoslovak federation ended in deadlock last night.</t>
		<h>A series of negotiations between Czech and Slovak were unsuccessful.</h>
	</pair>
	<pair id="714" entailment="NO" task="SUM" length="short" >
		<t>After nine hours of talks, Mr. Vaclav Klaus admitted no agreement had been reached with Mr. Vladimir Meciar.</t>
		<h>Vaclav Klaus and Vladimir Meciar reached an agreement.</h>
	</pair>
	<pair id="715" entailment="NO" task="SUM" length="short" >
		<t>Already hard hit by the collapse of Comecon markets and the end of the Cold War, the disintegration of the highly integrated Czechoslovak economy has led to a sharp drop in trade with the Czech republic.</t>
		<h>Czech markets have collapsed.</h>
	</pair>
	<pair id="716" entailment="YES" task="SUM" length="short" >
		<t>The Czech and Slovak republics have been unable to agree a political basis for their future coexistence in one country.</t>
		<h>The Czech and Slovak republics do not agree to coexist in one country.</h>
	</pair>
	<pair id="717" entailment="YES" task="SUM" length="short" >
		<t>A new interim federal government, to be made up of Czechs and Slovaks in equal measure will oversee the separation of the state.</t>
		<h>Interim federal government will be equally made up by Czechs and Slovaks.</h>
	</pair>
	<pair id="718" entailment="YES" task="SUM" length="short" >
		<t>The newly-elected leaders of the Czech and Slovak republics have agreed to try to form quickly an interim federal government despite deep differences over the future federal state revealed at their first meeting.</t>
		<h>The Czech and Slovak republics agreed to form an interim federal government.</h>
	</pair>
	<pair id="719" entailment="YES" task="SUM" length="short" >
		<t>In Slovakia, Mr. Vladimir Meciar whose nationalist Movement for a Democratic Slovakia (HZDS) just failed to win an overall majority in the Slovak National Council, has to choose between Mr. Jozef Prokes or the Democratic Left Party.</t>
		<h>Vladimir Meciar must choose between Prokes and the Democratic Left Party.</h>
	</pair>
	<pair id="720" entailment="YES" task="SUM" length="short" >
		<t>Slovakia's economic difficulties during the reforms fueled an emerging nationalism.</t>
		<h>Slovak nationalism was fueled by economic difficulties.</h>
	</pair>
	<pair id="721" entailment="YES" task="SUM" length="short" >
		<t>In the fall of 1992 the leaders worked on the law for dividing Czechoslovakia.</t>
		<h>The law for the division of Czechoslovakia was discussed in 1992.</h>
	</pair>
	<pair id="722" entailment="YES" task="SUM" length="short" >
		<t>In November, the Czech and Slovak parliaments voted to split into two independent republics in January 1993.</t>
		<h>Czech and Slovak parliaments agreed to become independent republics in January 1993.</h>
	</pair>
	<pair id="723" entailment="YES" task="SUM" length="short" >
		<t>The split left the Czech Republic free to pursue its drive towards a free-market economy.</t>
		<h>The Czech Republic pursues a free market economy.</h>
	</pair>
	<pair id="724" entailment="YES" task="SUM" length="short" >
		<t>Slovakia was saddled with a high concentration of heavy industry geared to the Soviet market.</t>
		<h>Slovakia's heavy industries were geared to the Soviet market.</h>
	</pair>
	<pair id="725" entailment="YES" task="SUM" length="short" >
		<t>After years of battling between oil companies, the Ecuadorian government decided to collaborate with indigenous groups.</t>
		<h>The Ecuadorian government collaborated with indigenous groups.</h>
	</pair>
	<pair id="726" entailment="NO" task="SUM" length="short" >
		<t>In Brazil, the Amazon basin covers 2 million square miles, a region 12 times as large as California.</t>
		<h>The Amazon basin is as large as California.</h>
	</pair>
	<pair id="727" entailment="NO" task="SUM" length="short" >
		<t>Plant manioc in combination with nitrogen-fixing legumes will protect weak soils.</t>
		<h>Soil replenishment technologies have been developed.</h>
	</pair>
	<pair id="728" entailment="YES" task="SUM" length="short" >
		<t>Agroforestry has proved to be one of the most productive uses of cleared Amazon land.</t>
		<h>Agroforestry represents a productive use of cleared Amazon land.</h>
	</pair>
	<pair id="729" entailment="NO" task="SUM" length="short" >
		<t>By giving this land an economic function we are preventing further incursion into the Amazon.</t>
		<h>Incursions in the Amazon have an economic function.</h>
	</pair>
	<pair id="730" entailment="YES" task="SUM" length="short" >
		<t>Brazil's annual losses are between 10 and 20 million acres within the Amazon and 2.5 million acres outside the Amazon.</t>
		<h>Millions of acres within the Amazon are destroyed each year.</h>
	</pair>
	<pair id="731" entailment="YES" task="SUM" length="short" >
		<t>Loggers clear cut large tracts of rain forest to sell wood without replacing trees.</t>
		<h>Trees in the rain forest are cut without being replaced.</h>
	</pair>
	<pair id="732" entailment="YES" task="SUM" length="short" >
		<t>Experiments with establishing fast growing eucalyptus tree farms to supply wood pulp were developed.</t>
		<h>Fast growing eucalyptus trees were planted to supply wood pulp.</h>
	</pair>
	<pair id="733" entailment="YES" task="SUM" length="short" >
		<t>A former executive of Digital Equipment Corp. and two others pleaded guilty Tuesday to siphoning nearly $300,000 from the computer company.</t>
		<h>A former executive of Digital Equipment Corp. siphoned nearly $300,000 from the company.</h>
	</pair>
	<pair id="734" entailment="YES" task="SUM" length="short" >
		<t>Leona Helmsley, the self-proclaimed queen of a luxury hotel chain, was sentenced Tuesday to four years in federal prison.</t>
		<h>Leona Helmsley was given a four year sentence.</h>
	</pair>
	<pair id="735" entailment="YES" task="SUM" length="short" >
		<t>Leona Helmsley, the self-proclaimed queen of a luxury hotel chain, was sentenced Tuesday to four years in federal prison.</t>
		<h>Leona Helmsley is the owner of a luxury hotel chain.</h>
	</pair>
	<pair id="736" entailment="YES" task="SUM" length="short" >
		<t>In a security fraud case, Michael Milken was sentenced to 10 years in prison.</t>
		<h>Milken was imprisoned for security fraud.</h>
	</pair>
	<pair id="737" entailment="NO" task="SUM" length="short" >
		<t>Prosecutions tended to be more aggressive and sentences tended to be longer for financial crimes with many victims and massive losses of money, as in the Minkow case.</t>
		<h>Sentences for financial crimes tend to be longer.</h>
	</pair>
	<pair id="738" entailment="NO" task="SUM" length="short" >
		<t>Prosecutions tended to be more aggressive and sentences tended to be longer for financial crimes with many victims and massive losses of money, as in the Minkow case.</t>
		<h>Bilking a large number of people out of millions of dollars can lead to sentences that vary from ten to twenty years.</h>
	</pair>
	<pair id="739" entailment="YES" task="SUM" length="short" >
		<t>The judge in the Milken case said that the 10-year sentence she imposed on Milken was intended to make an example of him.</t>
		<h>Prison term for Michael Milken was intended to make him an example.</h>
	</pair>
	<pair id="740" entailment="NO" task="SUM" length="short" >
		<t>Only firm evidence of the link between conservation and economic development can maintain people's commitment to Campfire, says Cherry Bird, wildlife coordinator for Hurungwe district.</t>
		<h>Campfire helps rural communities make money from animals which had been poached as pests.</h>
	</pair>
	<pair id="741" entailment="NO" task="SUM" length="short" >
		<t>Villagers involved are actively discouraging wildlife poaching, confiscating snares, reporting poaching incidents and guarding against bush fires which are used to flush out animals but also destroy vegetation.</t>
		<h>Zambian villagers set up security committees to prevent poachers entering their area.</h>
	</pair>
	<pair id="742" entailment="NO" task="SUM" length="short" >
		<t>The government's plans for reorganising local government in Wales and Scotland should be withdrawn, leaders of the Assembly of Welsh Counties and Convention of Scottish Local Authorities said yesterday.</t>
		<h>Welsh associations want a directly elected Welsh assembly rather than the unitary reorganization.</h>
	</pair>
	<pair id="743" entailment="NO" task="SUM" length="short" >
		<t>Even though there is some evidence that support for an assembly - a centrepiece of nationalist demands - is gaining ground in Wales, it is doubtful if even half the population would.</t>
		<h>It is predicted that as of 1994, a referendum on independence in Wales would probably receive less than 50% support from its people.</h>
	</pair>
	<pair id="744" entailment="YES" task="SUM" length="short" >
		<t>A specialist firm on the New York stock Exchange was fined $480,350 for securities fraud by a judge who said he imposed the sentence as a deterrent.</t>
		<h>One judge said that the nearly half million dollar fine he levied on a specialist firm on the New York Stock Exchange was done as a deterrent.</h>
	</pair>
	<pair id="745" entailment="YES" task="SUM" length="short" >
		<t>A Los Angeles federal court judge Monday imposed a 15-year prison sentence on David A. Feldman of Palos Verdes.</t>
		<h>A Los Angeles federal judge imposed a 15-year prison sentence on David A. Feldman.</h>
	</pair>
	<pair id="746" entailment="NO" task="SUM" length="short" >
		<t>It emerged yesterday that the Ministry of Defence has turned down a request from Argentina to allow a limited supply of UK-manufactured spare parts to the Argentine navy, begun during the Gulf war.</t>
		<h>Military cooperation during gulf war stopped.</h>
	</pair>
	<pair id="747" entailment="NO" task="SUM" length="short" >
		<t>Military ties between the two countries have been governed officially by an arms embargo imposed by Britain on Argentina following the outbreak of the Falklands war in 1982.</t>
		<h>The British Arms embargo began in 1982 and continued through 1994.</h>
	</pair>
	<pair id="748" entailment="YES" task="SUM" length="short" >
		<t>Argentine President Carlos Menem has ordered an 'immediate' investigation into war crimes allegedly committed by British troops during the 1982 Falklands War.</t>
		<h>Argentina demanded an investigation of alleged war crimes during the Falklands War.</h>
	</pair>
	<pair id="749" entailment="NO" task="SUM" length="short" >
		<t>Mr Guido di Tella, Argentine foreign minister, met representatives of British companies and financial institutions.</t>
		<h>Foreign Minister Guido De Tella went to the UK.</h>
	</pair>
	<pair id="750" entailment="YES" task="SUM" length="short" >
		<t>The British government has indicated its readiness to allow Argentine companies to take part in the development of oilfields in the Falkland islands' territorial waters.</t>
		<h>The British government is ready to allow Argentine companies to participate in the development of oilfields.</h>
	</pair>
	<pair id="751" entailment="YES" task="SUM" length="short" >
		<t>Bush and Clinton, who ran against each other in 1992, have worked together since leaving office. They helped raise funds for recovery from 2004's Asian tsunami and 2005's Hurricane Katrina.</t>
		<h>Both Bush and Clinton helped raise funds for the recovery from Hurricane Katrina.</h>
	</pair>
	<pair id="752" entailment="NO" task="SUM" length="short" >
		<t>Unwrapping a new version of Microsoft's now-standard Windows operating system is generally an event of major proportions.</t>
		<h>A new version of Microsoft's now-standard Windows operating system has been unwrapped.</h>
	</pair>
	<pair id="753" entailment="YES" task="SUM" length="short" >
		<t>Here's what the new Microsoft operating system has and why you may want to wait Flip screens: among the additions to Windows Vista are new ways to look at what windows are open.</t>
		<h>The new Microsoft operating system is called Windows Vista.</h>
	</pair>
	<pair id="754" entailment="YES" task="SUM" length="long" >
		<t>Vista comes not only with improved security, but also with easier ways for parents to decide how they want their children to use the computer. With more people using digital cameras than ever, Microsoft has built photo management software into Vista, making it easier to share and fix photos, burn them to CDs, and give them "tags" or labels that make them easier to find later on.</t>
		<h>Vista is provided with photo management software.</h>
	</pair>
	<pair id="755" entailment="NO" task="SUM" length="short" >
		<t>If yet another conflict were to develop before the force can be bolstered, it would take longer to fight and cost more American casualties than otherwise might be expected.</t>
		<h>America is strained by two ongoing wars.</h>
	</pair>
	<pair id="756" entailment="YES" task="SUM" length="short" >
		<t>Defense Secretary Robert Gates earlier this month recommended that the Army's troop strength be increased by 65,000 soldiers, to a total of 547,000 worldwide and the Marines be increased by 27,000 to 202,000.</t>
		<h>The Defense Secretary suggested that the Army's troop should be increased to 547,000 soldiers.</h>
	</pair>
	<pair id="757" entailment="YES" task="SUM" length="short" >
		<t>Almost half of the Army increase already has been achieved under a temporary program that Gates said would be made permanent; the full increase is to be achieved within five years.</t>
		<h>The Army increase will be achieved within 5 years.</h>
	</pair>
	<pair id="758" entailment="YES" task="SUM" length="short" >
		<t>The Army's preliminary estimate is that it would cost 70 billion to increase its size and the funds would be spread over budget years 2009 through 2013.</t>
		<h>The Army's increase will probably cost 70 billion.</h>
	</pair>
	<pair id="759" entailment="NO" task="SUM" length="short" >
		<t>Fighting the war in Iraq on top of the war in Afghanistan has left ground forces in a weakened state of readiness. That is, some units are below the standard measure used to determine if they are ready to fight a conventional, high-intensity war.</t>
		<h>There is a high-intensity war between Iraq and Afghanistan.</h>
	</pair>
	<pair id="760" entailment="NO" task="SUM" length="short" >
		<t>Belarus will now pay 53 a tonne for oil it imports, instead of the 180 Russia had previously demanded, Russian Prime Minister Mikhail Fradkov said.</t>
		<h>Belarus imports 53 tonnes of oil from Russia.</h>
	</pair>
	<pair id="761" entailment="YES" task="SUM" length="short" >
		<t>The agreement came after about 10 hours of negotiations between Mr Fradkov and his Belarussian counterpart, Sergei Sidorsky.</t>
		<h>Mr Fradkov and Sergei Sidorsky found an agreement after 10 hours of negotiations.</h>
	</pair>
	<pair id="762" entailment="NO" task="SUM" length="short" >
		<t>Officials from the two countries reached "a balanced solution, corresponding to the interests of both countries", Mr Fradkov said in televised comments, adding that the talks had been "hard".</t>
		<h>Mr Fradkov reached a balanced solution.</h>
	</pair>
	<pair id="763" entailment="YES" task="SUM" length="short" >
		<t>Supplies sent through the Druzhba pipeline were halted for three days after Minsk increased the transit tax for oil which passed through the country.</t>
		<h>Transit tax for oil was increased by Minsk.</h>
	</pair>
	<pair id="764" entailment="YES" task="SUM" length="short" >
		<t>The dispute between the two former Soviet countries came after Moscow forced Belarus to accept a major increase in the cost of gas supplies to the country in late December.</t>
		<h>Moscow increased the cost of gas supplies to Belarus.</h>
	</pair>
	<pair id="765" entailment="NO" task="SUM" length="short" >
		<t>Russia later imposed a hefty duty on oil exports to Belarus, claiming its neighbour was costing it up to 4bn in lost revenues each year.</t>
		<h>Russia decreased the cost of oil exports to Belarus.</h>
	</pair>
	<pair id="766" entailment="YES" task="SUM" length="short" >
		<t>In retaliation, Belarus slapped a 45-per-tonne transit tax on oil shipments from Russia, but withdrew it earlier on Wednesday after tense top-level government talks between both sides.</t>
		<h>Tense government talks occurred between Belarus and Russia.</h>
	</pair>
	<pair id="767" entailment="NO" task="SUM" length="short" >
		<t>There has been some speculation in the Russian media that enemies of Mr Putin may have had a hand in Mr Litvinenko's death, to put the Kremlin in a bad light. Mr Litvinenko was a vehement critic of Mr Putin.</t>
		<h>Mr Putin is a vehement critic of Mr Litvinenko.</h>
	</pair>
	<pair id="768" entailment="YES" task="SUM" length="short" >
		<t>In a wide-ranging, marathon news conference, Mr Putin said Russia was now one of the world's most powerful economies, with a rapid growth rate - about 6.9 in 2006 - and declining inflation.</t>
		<h>According to Mr Putin, Russia is one of the most powerful economies in the world.</h>
	</pair>
	<pair id="769" entailment="NO" task="SUM" length="long" >
		<t>Under the constitution Mr Putin has to stand down in 2008, after serving two terms. But he has now become so powerful and popular that it is widely assumed whoever he names as the preferred candidate will win the election, the 's Richard Galpin reports from Moscow.</t>
		<h>Putin will win the 2008 elections.</h>
	</pair>
	<pair id="770" entailment="NO" task="SUM" length="short" >
		<t>More than 1,000 members of the Russian and foreign media registered for the news conference, which has become an annual event.</t>
		<h>More than 1,000 members from Russia registered for the news conference.</h>
	</pair>
	<pair id="771" entailment="YES" task="SUM" length="long" >
		<t>Wal-Mart, the world's largest retailer, has reversed its opposition to the morning-after pill and agreed to sell it in 3,700 pharmacies. The decision follows a successful campaign against the retailer in Illinois and Massachusetts, which enacted laws requiring pharmacists to fill prescriptions for the emergency contraceptive.</t>
		<h>Wal-Mart is largest retailer of the world.</h>
	</pair>
	<pair id="772" entailment="NO" task="SUM" length="long" >
		<t>Last week, the attorney general of Connecticut, Richard Blumenthal, turned up the pressure when he said the state would no longer extend its insurance plan for its 188,000 employees to cover prescriptions filled at Wal-Mart unless the chain agreed to stock the pills.</t>
		<h>The attorney general of Connecticut, Richard Blumenthal has 188,000 employees.</h>
	</pair>
	<pair id="773" entailment="YES" task="SUM" length="long" >
		<t>The morning-after pill, which must be taken within 72 hours of having sex, is still not available without a prescription in America despite recommendations from the scientific advisory panel of the Food and Drug Administration, because of opposition from anti-abortion activists.</t>
		<h>The morning-after pill can be obtained by prescription only.</h>
	</pair>
	<pair id="774" entailment="YES" task="SUM" length="short" >
		<t>In Massachusets, three Boston women successfully sued Wal-Mart last month for violating state regulations that require pharmacies to stock all commonly prescribed medications.</t>
		<h>Wal-Mart has violated state regulations.</h>
	</pair>
	<pair id="775" entailment="NO" task="SUM" length="short" >
		<t>Wal-Mart's belated decision is seen as an important victory at a time when women's organisations fear abortion rights are under threat.</t>
		<h>Women's organisations are fighting against abortion rights.</h>
	</pair>
	<pair id="776" entailment="NO" task="SUM" length="short" >
		<t>Last month, South Dakota moved to ban all abortion in the state, even in cases of rape and incest. Mississippi is considering similar legislation.</t>
		<h>In South Dakota abortion is allowed in cases of rape and incest.</h>
	</pair>
	<pair id="777" entailment="YES" task="SUM" length="short" >
		<t>There were no immediate reports of injuries, and authorities said they found no signs of fires at any other church in Greenville, which is about 75 miles east of Raleigh.</t>
		<h>Greenville is located about 75 miles east of Raleigh.</h>
	</pair>
	<pair id="778" entailment="YES" task="SUM" length="short" >
		<t>Firefighters were called to The Memorial Baptist Church shortly after 11 p.m. and found smoke billowing from its educational wing.</t>
		<h>A fire were signaled at The Memorial Baptist Church.</h>
	</pair>
	<pair id="779" entailment="YES" task="SUM" length="short" >
		<t>Dispatchers received a report of a fire at Unity Free Will Baptist Church, about a half-mile away from The Memorial, shortly before 11:30 p.m.</t>
		<h>A fire were signaled at Unity Free Will Baptist Church.</h>
	</pair>
	<pair id="780" entailment="NO" task="SUM" length="short" >
		<t>Police were also investigating a break-in at Oakmont Baptist Church, located less than a quarter-mile from The Memorial, said police Cpl. Kip Gaskins.</t>
		<h>Kip Gaskins wanted to break in at Oakmont Baptist Church.</h>
	</pair>
	<pair id="781" entailment="NO" task="SUM" length="short" >
		<t>Clinton, who tops every national poll of likely 2008 Democratic presidential contenders, has been criticized by many party activists for refusing to recant her 2002 vote authorizing military action in Iraq.</t>
		<h>Clinton receives criticism for his authorization to intervene in Iraq.</h>
	</pair>
	<pair id="782" entailment="YES" task="SUM" length="short" >
		<t>The United States told Polish leaders it wants to open formal negotiations on the possibility of locating ground-based interceptor missiles in their country as part of a larger missile defense system, a U.S. Embassy spokesman in Warsaw said Monday.</t>
		<h>United States wants to enlarge their missile defense system.</h>
	</pair>
	<pair id="783" entailment="NO" task="SUM" length="short" >
		<t>The request comes after two years of exploratory talks and after the neighboring Czech Republic's prime minister said Saturday that Washington had asked to base a radar station in his country as another part of the system.</t>
		<h>A radar station will be based in Washington.</h>
	</pair>
	<pair id="784" entailment="YES" task="SUM" length="short" >
		<t>Washington has repeatedly sought to reassure Russia it has nothing to fear from the system.</t>
		<h>Russia fears the system.</h>
	</pair>
	<pair id="785" entailment="NO" task="SUM" length="short" >
		<t>Both the Czech and Polish parliaments would have to first approve the plan. Although their governments expressed their support, they are weak and face broad public opposition to the plan.</t>
		<h>Czech and Polish parliaments approve the plan.</h>
	</pair>
	<pair id="786" entailment="YES" task="SUM" length="short" >
		<t>Czech opposition parties have spoken against the defense system, and the premier's governing coalition does not have enough parliament votes to pass measures on its own.</t>
		<h>Czech opposition parties are against the defense system.</h>
	</pair>
	<pair id="787" entailment="YES" task="SUM" length="short" >
		<t>In Moscow, Andrei Kokoshin, the former Russian Security Council chief who now heads parliament's committee for ties with former Soviet bloc nations, warned that Czech approval of the plan would not pass without consequences.</t>
		<h>Andrei Kokoshin is the former Russian Security Council chief.</h>
	</pair>
	<pair id="788" entailment="NO" task="SUM" length="long" >
		<t>The U.S. will seek to field a limited number of ground-based missile defense silo launchers, with their associated interceptors, similar to those currently fielded at Fort Greely, Alaska, and to deploy an X-band radar for midcourse tracking and discrimination of ballistic missile threats out of the Middle East.</t>
		<h>The U.S. buys ground-based defense silo launchers.</h>
	</pair>
	<pair id="789" entailment="NO" task="SUM" length="long" >
		<t>The ex-president can deliver political superstardom. He's a razor-sharp political strategist. He knows the institution of the presidency. His fundraising skills are unrivaled. All that is good - perhaps too good, according to a September CNN poll, which showed his favorable rating higher than hers, 60 percent to 50 percent.</t>
		<h>Bill Clinton is a political strategist.</h>
	</pair>
	<pair id="790" entailment="YES" task="SUM" length="short" >
		<t>From now until presidential election day in 2008, the national fascination with the Clintons and their marriage will be central to the race. The media-industrial complex will again feed on the Clintons, their past and future.</t>
		<h>New elections will be held in 2008.</h>
	</pair>
	<pair id="791" entailment="YES" task="SUM" length="short" >
		<t>Beyond the sexual matters, there is Bill Clinton's perceived need for attention - adulation, even - exemplified in the story about his trip to the World Cup in Berlin this year.</t>
		<h>Clinton made a trip to the World Cup in Berlin.</h>
	</pair>
	<pair id="792" entailment="NO" task="SUM" length="short" >
		<t>In the past several months, Bill Clinton has appeared to be his wife's chief campaigner, publicly saying that she would be a great president, even better than him, because she would enter the White House with more experience.</t>
		<h>Hillary Clinton is the wife of a great president.</h>
	</pair>
	<pair id="793" entailment="NO" task="SUM" length="short" >
		<t>Fuelled by last year's rise in global oil prices and the surge in Chinese imports, it was the fifth record annual US trade deficit in succession.</t>
		<h>Chinese imports reached the fifth annual record.</h>
	</pair>
	<pair id="794" entailment="NO" task="SUM" length="short" >
		<t>The gap with China alone was $232.5bn last year, the largest imbalance the US has ever recorded with one country.</t>
		<h>There is no trade gap between China and US.</h>
	</pair>
	<pair id="795" entailment="YES" task="SUM" length="short" >
		<t>China denies the allegations, although it currently allows the yuan to trade only within a narrow band against the US dollar.</t>
		<h>China allows the yuan to trade only within a narrow band.</h>
	</pair>
	<pair id="796" entailment="YES" task="SUM" length="short" >
		<t>It has pledged to allow the yuan to float more freely in the future, but says any reform would not be rushed, as it does not want to risk destabilising the export-led Chinese economy.</t>
		<h>China has an export-led economy.</h>
	</pair>
	<pair id="797" entailment="NO" task="SUM" length="short" >
		<t>Last year the US saw exports of goods and services rise 12.8% to $1.44 trillion, while its imports gained 10.5% to $2.2 trillion, said the Commerce Department.</t>
		<h>US exports rose 10.5%.</h>
	</pair>
	<pair id="798" entailment="NO" task="SUM" length="short" >
		<t>The world's largest consumer of oil, US imports rose to a record $302.5bn last year, fuelled by the price of crude hitting record highs in the summer at the time of the conflict between Israel and Hezbollah in Lebanon.</t>
		<h>There was a conflict between Israel and Lebanon.</h>
	</pair>
	<pair id="799" entailment="NO" task="SUM" length="short" >
		<t>Away from the Olympic site, near the bricks and timber of the Forbidden City, it is as if an alien presence has landed.</t>
		<h>Aliens have been seen near the Forbidden City.</h>
	</pair>
	<pair id="800" entailment="NO" task="SUM" length="short" >
		<t>It's very difficult to get teams from China the right to stay here for a longer period of time.</t>
		<h>It is difficult to get the right to stay in China for a long period of time.</h>
	</pair>
</entailment-corpus>
