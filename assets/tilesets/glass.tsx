<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="glass" tilewidth="40" tileheight="40" tilecount="304" columns="16" backgroundcolor="#0e101a">
 <image source="glass.png" width="640" height="760"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.401,20 11.283,23.611 8.263,31.737 16.389,28.717 20,36.599 23.611,28.717 31.737,31.737 28.717,23.611 36.599,20 28.717,16.389 31.737,8.263 23.611,11.283 20,3.401 16.389,11.283 8.263,8.263 11.283,16.389"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall" probability="0.2"/>
 <tile id="53" type="wall" probability="0.2"/>
 <tile id="54" type="wall" probability="0.2"/>
 <tile id="55" type="wall" probability="0.2"/>
 <tile id="56" type="wall" probability="0.7"/>
 <tile id="57" type="wall" probability="0.7"/>
 <tile id="58" type="wall" probability="0.7"/>
 <tile id="59" type="wall" probability="0.7"/>
 <tile id="60" type="wall" probability="0.7"/>
 <tile id="61" type="wall" probability="0.7"/>
 <tile id="62" type="wall" probability="0.7"/>
 <tile id="63" type="wall" probability="0.7"/>
 <tile id="64" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.779,0.342 29.647,1.363 24.693,3.045 20,5.359 15.65,8.266 11.716,11.716 8.266,15.65 5.359,20 3.045,24.693 1.363,29.647 0.342,34.779"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.658,34.779 38.637,29.647 36.955,24.693 34.641,20 31.734,15.65 28.284,11.716 24.35,8.266 20,5.359 15.307,3.045 10.353,1.363 5.221,0.342 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.779,0.342 29.647,1.363 24.693,3.045 20,5.359 15.65,8.266 11.716,11.716 8.266,15.65 5.359,20 3.045,24.693 1.363,29.647 0.342,34.779"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.658,34.779 38.637,29.647 36.955,24.693 34.641,20 31.734,15.65 28.284,11.716 24.35,8.266 20,5.359 15.307,3.045 10.353,1.363 5.221,0.342 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.779,0.342 29.647,1.363 24.693,3.045 20,5.359 15.65,8.266 11.716,11.716 8.266,15.65 5.359,20 3.045,24.693 1.363,29.647 0.342,34.779"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.658,34.779 38.637,29.647 36.955,24.693 34.641,20 31.734,15.65 28.284,11.716 24.35,8.266 20,5.359 15.307,3.045 10.353,1.363 5.221,0.342 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.779,0.342 29.647,1.363 24.693,3.045 20,5.359 15.65,8.266 11.716,11.716 8.266,15.65 5.359,20 3.045,24.693 1.363,29.647 0.342,34.779"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.658,34.779 38.637,29.647 36.955,24.693 34.641,20 31.734,15.65 28.284,11.716 24.35,8.266 20,5.359 15.307,3.045 10.353,1.363 5.221,0.342 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.342,5.221 1.363,10.353 3.045,15.307 5.359,20 8.266,24.35 11.716,28.284 15.65,31.734 20,34.641 24.693,36.955 29.647,38.637 34.779,39.658 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.221,39.658 10.353,38.637 15.307,36.955 20,34.641 24.35,31.734 28.284,28.284 31.734,24.35 34.641,20 36.955,15.307 38.637,10.353 39.658,5.221 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.342,5.221 1.363,10.353 3.045,15.307 5.359,20 8.266,24.35 11.716,28.284 15.65,31.734 20,34.641 24.693,36.955 29.647,38.637 34.779,39.658 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="91" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.221,39.658 10.353,38.637 15.307,36.955 20,34.641 24.35,31.734 28.284,28.284 31.734,24.35 34.641,20 36.955,15.307 38.637,10.353 39.658,5.221 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.342,5.221 1.363,10.353 3.045,15.307 5.359,20 8.266,24.35 11.716,28.284 15.65,31.734 20,34.641 24.693,36.955 29.647,38.637 34.779,39.658 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.221,39.658 10.353,38.637 15.307,36.955 20,34.641 24.35,31.734 28.284,28.284 31.734,24.35 34.641,20 36.955,15.307 38.637,10.353 39.658,5.221 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.342,5.221 1.363,10.353 3.045,15.307 5.359,20 8.266,24.35 11.716,28.284 15.65,31.734 20,34.641 24.693,36.955 29.647,38.637 34.779,39.658 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="95" type="wall" probability="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.221,39.658 10.353,38.637 15.307,36.955 20,34.641 24.35,31.734 28.284,28.284 31.734,24.35 34.641,20 36.955,15.307 38.637,10.353 39.658,5.221 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="96" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="97" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="98" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.779,0.342 29.647,1.363 24.693,3.045 20,5.359 15.65,8.266 11.716,11.716 8.266,15.65 5.359,20 3.045,24.693 1.363,29.647 0.342,34.779"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.658,34.779 38.637,29.647 36.955,24.693 34.641,20 31.734,15.65 28.284,11.716 24.35,8.266 20,5.359 15.307,3.045 10.353,1.363 5.221,0.342 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.342,5.221 1.363,10.353 3.045,15.307 5.359,20 8.266,24.35 11.716,28.284 15.65,31.734 20,34.641 24.693,36.955 29.647,38.637 34.779,39.658 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.221,39.658 10.353,38.637 15.307,36.955 20,34.641 24.35,31.734 28.284,28.284 31.734,24.35 34.641,20 36.955,15.307 38.637,10.353 39.658,5.221 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="104" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1,36.162 1,39 13.279,39 6.667,19.162"/>
   </object>
   <object id="2" x="0" y="0">
    <polygon points="13.387,39 26.613,39 20,19.162"/>
   </object>
   <object id="3" x="0" y="0">
    <polygon points="26.721,39 39,39 39,36.162 33.333,19.162"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1,1 1,13.279 20.838,6.667 3.838,1"/>
   </object>
   <object id="2" x="0" y="0">
    <polygon points="1,13.387 1,26.613 20.838,20"/>
   </object>
   <object id="3" x="0" y="0">
    <polygon points="1,26.721 1,39 3.838,39 20.838,33.333"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1,1 1,3.838 6.667,20.838 13.279,1"/>
   </object>
   <object id="2" x="0" y="0">
    <polygon points="13.387,1 20,20.838 26.613,1"/>
   </object>
   <object id="3" x="0" y="0">
    <polygon points="26.721,1 33.333,20.838 39,3.838 39,1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="19.162,6.667 39,13.279 39,1 36.162,1"/>
   </object>
   <object id="2" x="0" y="0">
    <polygon points="19.162,20 39,26.613 39,13.387"/>
   </object>
   <object id="3" x="0" y="0">
    <polygon points="19.162,33.333 36.162,39 39,39 39,26.721"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.444,3.029 36.971,35.556 37.678,34.849 34.699,31.87 37.6,22.199 27.929,25.1 25.089,22.261 31.39,8.61 17.739,14.911 14.9,12.071 17.801,2.4 8.13,5.301 5.151,2.322"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.444,36.971 5.151,37.678 8.13,34.699 17.801,37.6 14.9,27.929 17.739,25.089 31.39,31.39 25.089,17.739 27.929,14.9 37.6,17.801 34.699,8.13 37.678,5.151 36.971,4.444"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2.322,5.151 5.301,8.13 2.4,17.801 12.071,14.9 14.911,17.739 8.61,31.39 22.261,25.089 25.1,27.929 22.199,37.6 31.87,34.699 34.849,37.678 35.556,36.971 3.029,4.444"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2.322,34.849 3.029,35.556 35.556,3.029 34.849,2.322 31.87,5.301 22.199,2.4 25.1,12.071 22.261,14.911 8.61,8.61 14.911,22.261 12.071,25.1 2.4,22.199 5.301,31.87"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,20"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="113" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,20 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="114" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,20"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="115" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,20 0,40 40,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="20,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 20,40"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 20,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 40,20 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="133" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,20 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="134" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,20 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="135" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,20 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="136" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 20,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 20,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="140" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="20,0 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 20,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 39.658,5.221 38.637,10.353 36.955,15.307 34.641,20 31.734,24.35 28.284,28.284 24.35,31.734 20,34.641 15.307,36.955 10.353,38.637 5.221,39.658"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 34.779,39.658 29.647,38.637 24.693,36.955 20,34.641 15.65,31.734 11.716,28.284 8.266,24.35 5.359,20 3.045,15.307 1.363,10.353 0.342,5.221"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="151" type="wall"/>
 <tile id="152" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="7.404,25.114 20.355,37.175 14.714,40 40,40 40,4.165 34.408,20.957 20.626,9.854 25.001,27.003"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4.165 0,40 25.286,40 19.645,37.175 32.596,25.114 14.999,27.003 19.374,9.854 5.592,20.957"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1,17.259 1,22.741 6.667,32.941 13.333,20.941 20,32.941 26.667,20.941 33.333,32.941 39,22.741 39,17.259 33.333,7.059 26.667,19.059 20,7.059 13.333,19.059 6.667,7.059"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="7.059,20 19.059,26.667 7.059,33.333 17.259,39 22.741,39 32.941,33.333 20.941,26.667 32.941,20 20.941,13.333 32.941,6.667 22.741,1 17.259,1 7.059,6.667 19.059,13.333"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 5.221,0.342 10.353,1.363 15.307,3.045 20,5.359 24.35,8.266 28.284,11.716 31.734,15.65 34.641,20 36.955,24.693 38.637,29.647 39.658,34.779 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 0.342,34.779 1.363,29.647 3.045,24.693 5.359,20 8.266,15.65 11.716,11.716 15.65,8.266 20,5.359 24.693,3.045 29.647,1.363 34.779,0.342 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.53,5.1 21.947,8.245 12.918,23.467 29.27,16.696 29.904,34.383 40,19.847 40,0 14.714,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <properties>
   <property name="destroys" value="ball,player,fish,rival,missile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,19.847 10.096,34.383 10.73,16.696 27.082,23.467 18.053,8.245 35.47,5.1 25.286,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="220"/>
   <frame tileid="197" duration="220"/>
   <frame tileid="198" duration="220"/>
   <frame tileid="199" duration="220"/>
   <frame tileid="200" duration="220"/>
   <frame tileid="201" duration="220"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="220"/>
   <frame tileid="203" duration="220"/>
   <frame tileid="204" duration="220"/>
   <frame tileid="205" duration="220"/>
   <frame tileid="206" duration="220"/>
   <frame tileid="207" duration="220"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="220"/>
   <frame tileid="213" duration="220"/>
   <frame tileid="214" duration="220"/>
   <frame tileid="215" duration="220"/>
   <frame tileid="216" duration="220"/>
   <frame tileid="217" duration="220"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="220"/>
   <frame tileid="219" duration="220"/>
   <frame tileid="220" duration="220"/>
   <frame tileid="221" duration="220"/>
   <frame tileid="222" duration="220"/>
   <frame tileid="223" duration="220"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="220"/>
   <frame tileid="229" duration="220"/>
   <frame tileid="230" duration="220"/>
   <frame tileid="231" duration="220"/>
   <frame tileid="232" duration="220"/>
   <frame tileid="233" duration="220"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="220"/>
   <frame tileid="235" duration="220"/>
   <frame tileid="236" duration="220"/>
   <frame tileid="237" duration="220"/>
   <frame tileid="238" duration="220"/>
   <frame tileid="239" duration="220"/>
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="260"/>
   <frame tileid="245" duration="260"/>
   <frame tileid="246" duration="260"/>
   <frame tileid="247" duration="260"/>
   <frame tileid="248" duration="260"/>
   <frame tileid="249" duration="260"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="260"/>
   <frame tileid="251" duration="260"/>
   <frame tileid="252" duration="260"/>
   <frame tileid="253" duration="260"/>
   <frame tileid="254" duration="260"/>
   <frame tileid="255" duration="260"/>
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="110"/>
   <frame tileid="297" duration="110"/>
   <frame tileid="298" duration="110"/>
   <frame tileid="299" duration="110"/>
   <frame tileid="300" duration="110"/>
   <frame tileid="301" duration="110"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Walls" type="mixed" tile="10">
   <wangcolor name="Wall" color="#bacef0" tile="10" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="64" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="70" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="82" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="87" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="88" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="89" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="90" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="95" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
