<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="salvage" tilewidth="40" tileheight="40" tilecount="432" columns="16" backgroundcolor="#100d0c">
 <image source="salvage.png" width="640" height="1080"/>
 <tile id="0" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.875,8.125 2.5,12 2.5,28 0.875,31.875 2.75,33.75 6.25,33.75 6.25,37.25 8.125,39.125 12,37.5 28,37.5 31.875,39.125 33.75,37.25 33.75,33.75 37.25,33.75 39.125,31.875 37.5,28 37.5,12 39.125,8.125 37.25,6.25 33.75,6.25 33.75,2.75 31.875,0.875 28,2.5 12,2.5 8.125,0.875 6.25,2.75 6.25,6.25 2.75,6.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0.875,31.875 2.75,33.75 6.25,33.75 6.25,37.25 8.125,39.125 12,37.5 28,37.5 31.875,39.125 33.75,37.25 33.75,33.75 37.25,33.75 39.125,31.875 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0.875,8.125 2.5,12 2.5,28 0.875,31.875 2.75,33.75 6.25,33.75 6.25,37.25 8.125,39.125 12,37.5 28,37.5 34,40 40,40 40,0 34,0 28,2.5 12,2.5 8.125,0.875 6.25,2.75 6.25,6.25 2.75,6.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0.875,31.875 2.75,33.75 6.25,33.75 6.25,37.25 8.125,39.125 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0.875,31.875 2.75,33.75 6.25,33.75 6.25,37.25 8.125,39.125 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,34 0,40 40,40 40,34 37.5,28 37.5,12 39.125,8.125 37.25,6.25 33.75,6.25 33.75,2.75 31.875,0.875 28,2.5 12,2.5 8.125,0.875 6.25,2.75 6.25,6.25 2.75,6.25 0.875,8.125 2.5,12 2.5,28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0,34 0,40 40,40 40,34 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,34 0,40 40,40 40,0 34,0 28,2.5 12,2.5 8.125,0.875 6.25,2.75 6.25,6.25 2.75,6.25 0.875,8.125 2.5,12 2.5,28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,34 0,40 40,40 40,0 34,0 28,2.5 12,2.5 8.125,0.875 6.25,2.75 6.25,6.25 2.75,6.25 0.875,8.125 2.5,12 2.5,28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6 2.5,12 2.5,28 0,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 31.875,39.125 33.75,37.25 33.75,33.75 37.25,33.75 39.125,31.875 37.5,28 37.5,12 39.125,8.125 37.25,6.25 33.75,6.25 33.75,2.75 31.875,0.875 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 31.875,39.125 33.75,37.25 33.75,33.75 37.25,33.75 39.125,31.875 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 34,40 40,40 40,0 34,0 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 39.125,8.125 37.25,6.25 33.75,6.25 33.75,2.75 31.875,0.875 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 39.125,8.125 37.25,6.25 33.75,6.25 33.75,2.75 31.875,0.875 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0 28,2.5 12,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 31.875,39.125 33.75,37.25 33.75,33.75 37.25,33.75 39.125,31.875 37.5,28 37.5,12 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,40 12,37.5 28,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 40,6 40,0"/>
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
    <polygon points="0,0 0,40 40,40 40,34 37.5,28 37.5,12 40,6 40,0"/>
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
    <polygon points="5.085,21.182 6.329,20.749 7.037,22.678 9.255,20.783 10.75,22.408 11.033,23.343 9.416,28.737 7.707,27.788 7.325,31.524 8.463,30.187 10.34,31.339 11.791,27.934 14.931,28.232 17.817,33.543 15.939,34.075 18.308,36.959 18.165,35.223 20.304,34.716 18.921,31.309 21.146,29.484 21.895,29.41 26.579,31.664 25.301,33.089 28.696,33.979 27.673,32.726 29.179,31.178 26.266,29.335 27.311,26.309 32.198,24.23 32.223,26.079 34.822,24.318 33.41,24.214 33.458,22.122 30.493,22.978 29.536,20.623 29.597,20 29.565,19.677 32.295,15.663 33.369,17.189 34.64,14.214 33.358,14.927 32.21,13.157 30.121,15.552 27.372,13.758 26.253,8.854 28.051,9.206 26.818,6.425 26.465,7.742 24.446,7.272 24.75,10.254 22.219,10.692 21.872,10.587 21.268,10.528 17.917,7.202 19.619,6.463 16.98,4.703 17.426,6.065 15.473,6.828 17.403,9.274 14.921,11.753 10.301,12.06 11.018,10.414 8.268,11.141 9.409,11.679 8.536,13.514 11.354,13.678 11.197,16.209 11.133,16.327 10.18,19.472 10.15,19.469 9.951,17.447 7.306,20.342 6.623,18.66"/>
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
 <tile id="57" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 28.5,0 28.5,4 23.5,4 23.5,0 16.5,0 16.5,4 11.5,4 11.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="wall" probability="0.7"/>
 <tile id="59" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,28.5 36,28.5 36,23.5 40,23.5 40,16.5 36,16.5 36,11.5 40,11.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="wall" probability="0.7"/>
 <tile id="61" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 11.5,40 11.5,36 16.5,36 16.5,40 23.5,40 23.5,36 28.5,36 28.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="wall" probability="0.7"/>
 <tile id="63" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,11.5 4,11.5 4,16.5 0,16.5 0,23.5 4,23.5 4,28.5 0,28.5 0,40 40,40 40,0"/>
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
    <polygon points="0,33.6 0,40 40,40 40,33.6 39.301,33.6 34.707,29.572 38.535,22.663 34.413,21.929 35.939,17.309 29.741,23.732 33.715,24.463 27.036,33.6 25.344,33.6 21.182,31.333 24.911,27.152 20.922,26.711 22.39,23.95 16.938,27.459 20.777,27.897 14.064,33.6 12.634,33.6 8.041,29.572 11.868,22.663 7.746,21.929 9.272,17.309 3.075,23.732 7.048,24.463 0.369,33.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.4,40 6.4,39.301 10.428,34.707 17.337,38.535 18.071,34.413 22.691,35.939 16.268,29.741 15.537,33.715 6.4,27.036 6.4,25.344 8.667,21.182 12.848,24.911 13.289,20.922 16.05,22.39 12.541,16.938 12.103,20.777 6.4,14.064 6.4,12.634 10.428,8.041 17.337,11.868 18.071,7.746 22.691,9.272 16.268,3.075 15.537,7.048 6.4,0.369 6.4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.4 0.699,6.4 5.293,10.428 1.465,17.337 5.587,18.071 4.061,22.691 10.259,16.268 6.285,15.537 12.964,6.4 14.656,6.4 18.818,8.667 15.089,12.848 19.078,13.289 17.61,16.05 23.062,12.541 19.223,12.103 25.936,6.4 27.366,6.4 31.959,10.428 28.132,17.337 32.254,18.071 30.728,22.691 36.925,16.268 32.952,15.537 39.631,6.4 40,6.4 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="17.309,4.061 23.732,10.259 24.463,6.285 33.6,12.964 33.6,14.656 31.333,18.818 27.152,15.089 26.711,19.078 23.95,17.61 27.459,23.062 27.897,19.223 33.6,25.936 33.6,27.366 29.572,31.959 22.663,28.132 21.929,32.254 17.309,30.728 23.732,36.925 24.463,32.952 33.6,39.631 33.6,40 40,40 40,0 33.6,0 33.6,0.699 29.572,5.293 22.663,1.465 21.929,5.587"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,3.029 36.971,36.122 38.95,34.142 36.189,31.38 34.627,26.893 40,26.906 40,26.754 37.475,23.679 40,23.046 40,22.837 34.15,21.241 36.692,24.356 27.938,23.13 26.762,21.953 25.916,16.107 33.093,14.586 30.514,11.084 34.615,9.274 26.045,8.742 28.515,12.13 17.761,12.953 16.39,11.581 14.828,7.094 20.327,7.107 17.676,3.88 20.601,3.147 14.351,1.442 16.893,4.557 8.139,3.331 5.858,1.05"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,36.971 5.858,38.95 8.62,36.189 13.107,34.627 13.094,40 13.246,40 16.321,37.475 16.954,40 17.163,40 18.759,34.15 15.644,36.692 16.87,27.938 18.047,26.762 23.893,25.916 25.414,33.093 28.916,30.514 30.726,34.615 31.258,26.045 27.87,28.515 27.047,17.761 28.419,16.39 32.906,14.828 32.893,20.327 36.12,17.676 36.853,20.601 38.558,14.351 35.443,16.893 36.669,8.139 38.95,5.858 36.971,3.878"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.094 0,13.246 2.525,16.321 0,16.954 0,17.163 5.85,18.759 3.308,15.644 12.062,16.87 13.238,18.047 14.084,23.893 6.907,25.414 9.486,28.916 5.385,30.726 13.955,31.258 11.485,27.87 22.239,27.047 23.61,28.419 25.172,32.906 19.673,32.893 22.324,36.12 19.399,36.853 25.649,38.558 23.107,35.443 31.861,36.669 34.142,38.95 36.122,36.971 3.029,3.878 1.05,5.858 3.811,8.62 5.373,13.107"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.05,34.142 3.029,36.122 36.122,3.029 34.142,1.05 31.38,3.811 26.893,5.373 26.906,0 26.754,0 23.679,2.525 23.046,0 22.837,0 21.241,5.85 24.356,3.308 23.13,12.062 21.953,13.238 16.107,14.084 14.586,6.907 11.084,9.486 9.274,5.385 8.742,13.955 12.13,11.485 12.953,22.239 11.581,23.61 7.094,25.172 7.107,19.673 3.88,22.324 3.147,19.399 1.442,25.649 4.557,23.107 3.331,31.861"/>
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
    <polygon points="8.922,32.621 12.241,32.72 11.949,37.013 17.205,34.974 18.659,39.742 18.515,40 40,40 40,9.317 36.473,7.243 37.682,10.633 33.578,12.101 37.528,16.58 33.205,20.433 29.626,21.519 29.612,21.492 32.674,18.979 24.452,17.649 26.615,14.423 17.761,14.711 20.772,17.005 18.199,20.568 24.152,22.302 23.08,26.906 15.168,31.191 15.309,27.395"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.317 0,40 21.454,40 25.237,32.735 27.218,35.969 29.573,28.106 26.792,29.858 24.662,26.127 21.472,30.726 17.262,27.247 17.063,18.674 20.675,20.146 18.747,11.373 17.022,14.85 12.999,13.04 12.373,19.328 7.636,19.234 10.388,21.492 10.374,21.519 1.642,18.87 1.645,18.84 6.375,18.374 0.321,13.027 3.901,11.61"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.6 0,24.4 1.166,24.4 5.434,26.961 1.681,31.595 5.705,32.086 4.219,35.164 9.861,31.163 5.99,30.676 12.695,24.4 15.419,24.4 19.078,25.785 15.458,28.605 19.282,28.899 17.913,30.687 22.409,28.676 18.728,28.384 25.476,24.4 27.833,24.4 32.101,26.961 28.348,31.595 32.371,32.086 30.886,35.164 36.528,31.163 32.656,30.676 39.361,24.4 40,24.4 40,15.6 38.834,15.6 34.566,13.039 38.319,8.405 34.295,7.914 35.781,4.836 30.139,8.837 34.01,9.324 27.305,15.6 24.581,15.6 20.922,14.215 24.542,11.395 20.718,11.101 22.087,9.313 17.591,11.324 21.272,11.616 14.524,15.6 12.167,15.6 7.899,13.039 11.652,8.405 7.629,7.914 9.114,4.836 3.472,8.837 7.344,9.324 0.639,15.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.836,4.219 8.837,9.861 9.324,5.99 15.6,12.695 15.6,15.419 14.215,19.078 11.395,15.458 11.101,19.282 9.313,17.913 11.324,22.409 11.616,18.728 15.6,25.476 15.6,27.833 13.039,32.101 8.405,28.348 7.914,32.371 4.836,30.886 8.837,36.528 9.324,32.656 15.6,39.361 15.6,40 24.4,40 24.4,38.834 26.961,34.566 31.595,38.319 32.086,34.295 35.164,35.781 31.163,30.139 30.676,34.01 24.4,27.305 24.4,24.581 25.785,20.922 28.605,24.542 28.899,20.718 30.687,22.087 28.676,17.591 28.384,21.272 24.4,14.524 24.4,12.167 26.961,7.899 31.595,11.652 32.086,7.629 35.164,9.114 31.163,3.472 30.676,7.344 24.4,0.639 24.4,0 15.6,0 15.6,1.166 13.039,5.434 8.405,1.681 7.914,5.705"/>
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
    <polygon points="9.754,12.111 12.718,10.302 14.914,14.039 18.36,9.351 22.633,12.696 21.953,22.348 18.134,21.048 19.343,31 21.584,26.891 25.823,28.534 27.17,21.322 32.545,20.915 29.612,18.508 29.626,18.481 38.358,21.13 38.355,21.16 33.434,21.645 33.361,21.585 39.699,28.827 36.08,30.596 40,33.64 40,0 18.515,0 14.437,7.317 12.392,4.082"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,33.64 3.959,36.715 2.641,32.263 6.8,30.44 2.658,24.442 6.914,19.531 10.374,18.481 10.388,18.508 7.244,21.088 16.058,23.101 13.974,26.481 23.492,26.782 20.147,24.084 22.647,20.362 16.203,18.062 17.036,13.05 25.513,9.112 25.494,12.987 32.616,7.82 28.882,7.599 29.056,3.216 23.208,5.099 21.377,0.148 21.454,0"/>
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
   <wangcolor name="Wall" color="#9fd4cc" tile="10" probability="1"/>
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
