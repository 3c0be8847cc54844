<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="reef" tilewidth="40" tileheight="40" tilecount="432" columns="16" backgroundcolor="#06343e">
 <image source="reef.png" width="640" height="1080"/>
 <tile id="0" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,20 1.25,25.5 4,30 3.25,31.125 7.25,32.75 8.875,36.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 31.125,36.75 32.75,32.75 36.75,31.125 36,30 38.75,25.5 40,20 38.75,14.5 36,10 36.75,8.875 32.75,7.25 31.125,3.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 8.875,3.25 7.25,7.25 3.25,8.875 4,10 1.25,14.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 3.25,31.125 7.25,32.75 8.875,36.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 31.125,36.75 32.75,32.75 36.75,31.125 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,20 1.25,25.5 4,30 3.25,31.125 7.25,32.75 8.875,36.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 8.875,3.25 7.25,7.25 3.25,8.875 4,10 1.25,14.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.375,14.25 1.5,14.75 6.125,22 14.375,25.625 18,33.875 25.25,38.5 25.75,38.625 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.375,14.25 1.5,14.75 6.125,22 14.375,25.625 18,33.875 25.25,38.5 25.75,38.625 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 36.75,8.875 32.75,7.25 31.125,3.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 8.875,3.25 7.25,7.25 3.25,8.875 4,10 1.25,14.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.5,1.25 30,4 25.75,1.375 25.25,1.5 18,6.125 14.375,14.375 6.125,18 1.5,25.25 1.375,25.75 4,30 1.25,34.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34.5,1.25 30,4 25.75,1.375 25.25,1.5 18,6.125 14.375,14.375 6.125,18 1.5,25.25 1.375,25.75 4,30 1.25,34.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.25,5.5 4,10 1.25,14.5 0,20 1.25,25.5 4,30 1.25,34.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 31.125,36.75 32.75,32.75 36.75,31.125 36,30 38.75,25.5 40,20 38.75,14.5 36,10 36.75,8.875 32.75,7.25 31.125,3.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.25,38.625 14.75,38.5 22,33.875 25.625,25.625 33.875,22 38.5,14.75 38.625,14.25 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.625,25.75 38.5,25.25 33.875,18 25.625,14.375 22,6.125 14.75,1.5 14.25,1.375 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.625,25.75 38.5,25.25 33.875,18 25.625,14.375 22,6.125 14.75,1.5 14.25,1.375 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34.5,1.25 30,4 25.5,1.25 20,0 14.5,1.25 10,4 5.5,1.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.25,38.625 14.75,38.5 22,33.875 25.625,25.625 33.875,22 38.5,14.75 38.625,14.25 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 5.5,38.75 10,36 14.5,38.75 20,40 25.5,38.75 30,36 34.5,38.75 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.75,34.5 36,30 38.75,25.5 40,20 38.75,14.5 36,10 38.75,5.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.725,20.5 11.188,22.051 7.175,26.768 12.673,26.127 13.094,26.64 11.3,31.935 16.743,28.796 18.134,36.587 21.13,28.934 25.49,35.713 25.349,27.688 32.181,30.494 27.988,24.178 34.679,23.89 29.365,20 34.163,16.266 27.985,15.819 32.683,9.094 25.353,12.309 24.941,6.097 21.516,10.552 20.853,10.487 18.354,5.646 16.753,11.214 10.881,7.555 13.295,13.95 6.779,13.02 10.922,17.643"/>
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
 <tile id="56" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 29,1.875 20,6 11,1.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 32.25,1.5 26,5 19.75,1.5 12,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.125,29 34,20 38.125,11 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.5,32.25 35,26 38.5,19.75 40,12 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 11,38.125 20,34 29,38.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 7.75,38.5 14,35 20.25,38.5 28,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.875,11 6,20 1.875,29 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.5,7.75 5,14 1.5,20.25 0,28 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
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
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,33.6 0,40 40,40 40,33.6 39.25,33.6 36.667,25.152 34.083,33.6 32.654,33.6 30,18.472 27.346,33.6 25.917,33.6 23.333,25.152 20.75,33.6 19.321,33.6 16.667,18.472 14.013,33.6 12.584,33.6 10,25.152 7.416,33.6 5.987,33.6 3.333,18.472 0.679,33.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.4,40 6.4,39.25 14.848,36.667 6.4,34.083 6.4,32.654 21.528,30 6.4,27.346 6.4,25.917 14.848,23.333 6.4,20.75 6.4,19.321 21.528,16.667 6.4,14.013 6.4,12.584 14.848,10 6.4,7.416 6.4,5.987 21.528,3.333 6.4,0.679 6.4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.4 0.75,6.4 3.333,14.848 5.917,6.4 7.346,6.4 10,21.528 12.654,6.4 14.083,6.4 16.667,14.848 19.25,6.4 20.679,6.4 23.333,21.528 25.987,6.4 27.416,6.4 30,14.848 32.584,6.4 34.013,6.4 36.667,21.528 39.321,6.4 40,6.4 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="18.472,36.667 33.6,39.321 33.6,40 40,40 40,0 33.6,0 33.6,0.75 25.152,3.333 33.6,5.917 33.6,7.346 18.472,10 33.6,12.654 33.6,14.083 25.152,16.667 33.6,19.25 33.6,20.679 18.472,23.333 33.6,25.987 33.6,27.416 25.152,30 33.6,32.584 33.6,34.013"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,3.029 36.971,36.122 38.95,34.142 36.571,31.762 39.009,20.79 28.037,23.228 26.779,21.97 33.028,6.972 18.03,13.221 16.772,11.963 19.21,0.991 8.238,3.429 5.858,1.05"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,36.971 5.858,38.95 8.238,36.571 19.21,39.009 16.772,28.037 18.03,26.779 33.028,33.028 26.779,18.03 28.037,16.772 39.009,19.21 36.571,8.238 38.95,5.858 36.971,3.878"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.991,19.21 11.963,16.772 13.221,18.03 6.972,33.028 21.97,26.779 23.228,28.037 20.79,39.009 31.762,36.571 34.142,38.95 36.122,36.971 3.029,3.878 1.05,5.858 3.429,8.238"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.991,20.79 3.429,31.762 1.05,34.142 3.029,36.122 36.122,3.029 34.142,1.05 31.762,3.429 20.79,0.991 23.228,11.963 21.97,13.221 6.972,6.972 13.221,21.97 11.963,23.228"/>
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
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="9.696,32.188 19.961,37.624 10.522,40 40,40 40,15.554 38.741,20.561 35.166,7.566 34.22,20.67 25.856,9.749 30.369,23.001 20.368,14.486 26.639,25.724 16.478,20.395 23.679,29.31 9.806,24.478 21.639,33.41"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.554 0,40 19.602,40 29.788,36.676 19.015,35.387 31.184,29.323 17.402,31.079 27.147,23.287 15.456,26.997 21.23,16.458 11.776,24.382 15.49,12.503 7.734,22.12 9.852,7.256 3.319,20.866 2.547,5.425"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.6 0,24.4 0.831,24.4 3.333,30.106 5.836,24.4 7.389,24.4 10,34.584 12.611,24.4 14.164,24.4 16.667,30.106 19.169,24.4 20.722,24.4 23.333,34.584 25.945,24.4 27.497,24.4 30,30.106 32.503,24.4 34.055,24.4 36.667,34.584 39.278,24.4 40,24.4 40,15.6 39.169,15.6 36.667,9.894 34.164,15.6 32.611,15.6 30,5.416 27.389,15.6 25.836,15.6 23.333,9.894 20.831,15.6 19.278,15.6 16.667,5.416 14.055,15.6 12.503,15.6 10,9.894 7.497,15.6 5.945,15.6 3.333,5.416 0.722,15.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="5.416,36.667 15.6,39.278 15.6,40 24.4,40 24.4,39.169 30.106,36.667 24.4,34.164 24.4,32.611 34.584,30 24.4,27.389 24.4,25.836 30.106,23.333 24.4,20.831 24.4,19.278 34.584,16.667 24.4,14.055 24.4,12.503 30.106,10 24.4,7.497 24.4,5.945 34.584,3.333 24.4,0.722 24.4,0 15.6,0 15.6,0.831 9.894,3.333 15.6,5.836 15.6,7.389 5.416,10 15.6,12.611 15.6,14.164 9.894,16.667 15.6,19.169 15.6,20.722 5.416,23.333 15.6,25.945 15.6,27.497 9.894,30 15.6,32.503 15.6,34.055"/>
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
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="5.329,1.307 20.515,2.071 10.288,7.633 21.643,6.598 9.069,15.916 23.693,10.678 16.301,19.751 26.607,14.289 21.576,24.041 30.337,17.064 26.412,29.211 34.213,19.35 35.312,30.957 38.731,19.528 40,23.923 40,0 10.522,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,23.923 2.273,31.793 3.336,19.273 8.745,29.094 7.788,17.96 15.165,26.888 11.777,15.584 23.164,25.899 15.423,12.975 29.596,18.022 17.345,8.907 31.711,10.837 18.961,4.592 31.525,3.495 19.565,0.012 19.602,0"/>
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
 <tile id="302" type="current">
  <properties>
   <property name="push" type="float" value="400"/>
  </properties>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="180"/>
   <frame tileid="370" duration="180"/>
   <frame tileid="372" duration="180"/>
   <frame tileid="374" duration="180"/>
   <frame tileid="376" duration="180"/>
   <frame tileid="378" duration="180"/>
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="180"/>
   <frame tileid="371" duration="180"/>
   <frame tileid="373" duration="180"/>
   <frame tileid="375" duration="180"/>
   <frame tileid="377" duration="180"/>
   <frame tileid="379" duration="180"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="180"/>
   <frame tileid="386" duration="180"/>
   <frame tileid="388" duration="180"/>
   <frame tileid="390" duration="180"/>
   <frame tileid="392" duration="180"/>
   <frame tileid="394" duration="180"/>
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="180"/>
   <frame tileid="387" duration="180"/>
   <frame tileid="389" duration="180"/>
   <frame tileid="391" duration="180"/>
   <frame tileid="393" duration="180"/>
   <frame tileid="395" duration="180"/>
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="180"/>
   <frame tileid="402" duration="180"/>
   <frame tileid="404" duration="180"/>
   <frame tileid="406" duration="180"/>
   <frame tileid="408" duration="180"/>
   <frame tileid="410" duration="180"/>
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="180"/>
   <frame tileid="403" duration="180"/>
   <frame tileid="405" duration="180"/>
   <frame tileid="407" duration="180"/>
   <frame tileid="409" duration="180"/>
   <frame tileid="411" duration="180"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="420" duration="180"/>
   <frame tileid="422" duration="180"/>
   <frame tileid="424" duration="180"/>
   <frame tileid="426" duration="180"/>
  </animation>
 </tile>
 <tile id="417">
  <animation>
   <frame tileid="417" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="421" duration="180"/>
   <frame tileid="423" duration="180"/>
   <frame tileid="425" duration="180"/>
   <frame tileid="427" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Walls" type="mixed" tile="10">
   <wangcolor name="Wall" color="#ffd2a6" tile="10" probability="1"/>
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
