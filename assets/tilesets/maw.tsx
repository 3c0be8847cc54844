<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="maw" tilewidth="40" tileheight="40" tilecount="432" columns="16" backgroundcolor="#12040a">
 <image source="maw.png" width="640" height="1080"/>
 <tile id="0" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,10 3.625,16 4,20 3.625,24 2,30 3,32 5.25,34.75 8,37 10,38 16,36.375 20,36 24,36.375 30,38 32,37 34.75,34.75 37,32 38,30 36.375,24 36,20 36.375,16 38,10 37,8 34.75,5.25 32,3 30,2 24,3.625 20,4 16,3.625 10,2 8,3 5.25,5.25 3,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 2,30 3,32 5.25,34.75 8,37 10,38 16,36.375 20,36 24,36.375 30,38 32,37 34.75,34.75 37,32 38,30 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,10 3.625,16 4,20 3.625,24 2,30 3,32 5.25,34.75 8,37 10,38 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 10,2 8,3 5.25,5.25 3,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 3.625,16.5 6.75,22.25 11.75,28.25 17.75,33.25 23.5,36.375 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 3.625,16.5 6.75,22.25 11.75,28.25 17.75,33.25 23.5,36.375 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 38,10 37,8 34.75,5.25 32,3 30,2 24,3.625 20,4 16,3.625 10,2 8,3 5.25,5.25 3,8 2,10 3.625,16 4,20 3.625,24 0.875,34"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 0.875,34 0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34,0.875 24,3.625 23.5,3.625 17.75,6.75 11.75,11.75 6.75,17.75 3.625,23.5 3.625,24 0.875,34"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 0.875,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 0.875,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 34,0.875 24,3.625 23.5,3.625 17.75,6.75 11.75,11.75 6.75,17.75 3.625,23.5 3.625,24 0.875,34"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 0.875,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.875,6 3.625,16 4,20 3.625,24 0.875,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 30,38 32,37 34.75,34.75 37,32 38,30 36.375,24 36,20 36.375,16 38,10 37,8 34.75,5.25 32,3 30,2 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 16.5,36.375 22.25,33.25 28.25,28.25 33.25,22.25 36.375,16.5 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36.375,23.5 33.25,17.75 28.25,11.75 22.25,6.75 16.5,3.625 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36.375,23.5 33.25,17.75 28.25,11.75 22.25,6.75 16.5,3.625 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0.875 24,3.625 20,4 16,3.625 6,0.875"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 16.5,36.375 22.25,33.25 28.25,28.25 33.25,22.25 36.375,16.5 36.375,16 39.125,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.125 16,36.375 20,36 24,36.375 34,39.125 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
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
    <polygon points="0,0 0,40 40,40 39.125,34 36.375,24 36,20 36.375,16 39.125,6 40,0"/>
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
    <polygon points="4.436,16.485 6.121,17.059 8.546,18.679 10.466,19.359 10.403,20 10.465,20.633 8.617,21.194 6.486,23.057 5.59,24.883 7.122,24.48 9.776,24.559 11.393,24.157 11.999,25.291 10.631,26.957 9.832,29.775 10.069,31.82 11.16,30.585 13.468,29.108 14.548,27.916 15.828,28.6 15.092,31.028 15.221,34.737 16.089,36.864 16.774,34.818 18.546,31.886 19.36,29.534 20,29.597 20.633,29.535 21.402,32.071 23.562,35.059 25.463,36.335 24.9,34.268 24.752,30.866 24.161,28.606 25.291,28.001 27.304,29.654 30.572,30.793 32.788,30.728 31.285,29.415 29.43,26.799 27.917,25.449 28.6,24.172 30.54,24.76 33.626,24.465 35.498,23.495 33.831,22.926 31.431,21.314 29.534,20.641 29.597,20 29.535,19.367 32.101,18.589 35.127,16.416 36.419,14.512 34.328,15.082 30.894,15.24 28.605,15.839 28.001,14.709 29.368,13.044 30.165,10.229 29.927,8.184 28.837,9.418 26.531,10.894 25.452,12.084 24.172,11.4 24.688,9.697 24.317,6.912 23.293,5.162 22.781,6.646 21.246,8.789 20.642,10.466 20,10.403 19.367,10.465 18.718,8.324 16.726,5.83 14.871,4.773 15.342,6.532 15.359,9.503 15.841,11.393 14.709,11.999 12.989,10.587 10.102,9.736 8.03,9.946 9.307,11.072 10.842,13.426 12.084,14.549 11.4,15.828 9.436,15.233 6.319,15.519"/>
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
    <polygon points="0,0 0,40 40,40 40,0 34,1.125 24,5 20,5.5 16,5 6,1.125"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 34,0.375 24,1.75 20,2 16,1.75 6,0.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 38.875,34 35,24 34.5,20 35,16 38.875,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 39.625,34 38.25,24 38,20 38.25,16 39.625,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,38.875 16,35 20,34.5 24,35 34,38.875 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6,39.625 16,38.25 20,38 24,38.25 34,39.625 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 1.125,6 5,16 5.5,20 5,24 1.125,34 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.375,6 1.75,16 2,20 1.75,24 0.375,34 0,40 40,40 40,0"/>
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
    <polygon points="0,33.6 0,40 40,40 40,33.6 38.824,33.6 38.344,28.817 35.941,22.349 35.504,16.425 30.915,21.407 28.061,28.431 27.819,33.6 25.467,33.6 25.023,30.64 22.617,26.312 22.184,22.392 17.517,25.779 14.722,30.377 14.496,33.6 12.157,33.6 11.677,28.817 9.275,22.349 8.837,16.425 4.248,21.407 1.395,28.431 1.153,33.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.4,40 6.4,38.824 11.183,38.344 17.651,35.941 23.575,35.504 18.593,30.915 11.569,28.061 6.4,27.819 6.4,25.467 9.36,25.023 13.688,22.617 17.608,22.184 14.221,17.517 9.623,14.722 6.4,14.496 6.4,12.157 11.183,11.677 17.651,9.275 23.575,8.837 18.593,4.248 11.569,1.395 6.4,1.153 6.4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.4 1.176,6.4 1.656,11.183 4.059,17.651 4.496,23.575 9.085,18.593 11.939,11.569 12.181,6.4 14.533,6.4 14.977,9.36 17.383,13.688 17.816,17.608 22.483,14.221 25.278,9.623 25.504,6.4 27.843,6.4 28.323,11.183 30.725,17.651 31.163,23.575 35.752,18.593 38.605,11.569 38.847,6.4 40,6.4 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.425,4.496 21.407,9.085 28.431,11.939 33.6,12.181 33.6,14.533 30.64,14.977 26.312,17.383 22.392,17.816 25.779,22.483 30.377,25.278 33.6,25.504 33.6,27.843 28.817,28.323 22.349,30.725 16.425,31.163 21.407,35.752 28.431,38.605 33.6,38.847 33.6,40 40,40 40,0 33.6,0 33.6,1.176 28.817,1.656 22.349,4.059"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,3.029 36.971,36.122 38.95,34.142 36.375,31.566 37.792,29.52 38.657,25.079 40,23.321 40,22.152 35.103,20.922 30.256,21.657 28.2,23.391 26.497,21.689 29.119,18.369 31.428,12.491 34.874,8.39 28.209,8.131 21.684,10.443 18.291,13.483 16.576,11.767 17.993,9.721 18.858,5.28 20.95,2.541 15.304,1.123 10.457,1.858 8.401,3.592 5.858,1.05"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,36.971 5.858,38.95 8.434,36.375 10.48,37.792 14.921,38.657 16.679,40 17.848,40 19.078,35.103 18.343,30.256 16.609,28.2 18.311,26.497 21.631,29.119 27.509,31.428 31.61,34.874 31.869,28.209 29.557,21.684 26.517,18.291 28.233,16.576 30.279,17.993 34.72,18.858 37.459,20.95 38.877,15.304 38.142,10.457 36.408,8.401 38.95,5.858 36.971,3.878"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16.679 0,17.848 4.897,19.078 9.744,18.343 11.8,16.609 13.503,18.311 10.881,21.631 8.572,27.509 5.126,31.61 11.791,31.869 18.316,29.557 21.709,26.517 23.424,28.233 22.007,30.279 21.142,34.72 19.05,37.459 24.696,38.877 29.543,38.142 31.599,36.408 34.142,38.95 36.122,36.971 3.029,3.878 1.05,5.858 3.625,8.434 2.208,10.48 1.343,14.921"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.05,34.142 3.029,36.122 36.122,3.029 34.142,1.05 31.566,3.625 29.52,2.208 25.079,1.343 23.321,0 22.152,0 20.922,4.897 21.657,9.744 23.391,11.8 21.689,13.503 18.369,10.881 12.491,8.572 8.39,5.126 8.131,11.791 10.443,18.316 13.483,21.709 11.767,23.424 9.721,22.007 5.28,21.142 2.541,19.05 1.123,24.696 1.858,29.543 3.592,31.599"/>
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
    <polygon points="8.612,40 40,40 40,13.254 38.484,10.794 34.128,7.726 34.36,11.766 33.133,16.559 33.299,20.405 32.037,20.787 28.871,16.93 23.332,14.028 17.704,13.494 20.55,17.222 22.638,22.432 25.017,25.632 24.039,26.824 20.243,24.795 14.355,24.405 9.157,26.186 12.943,28.397 16.572,32.254 20.081,34.367 18.87,38.358 18.84,38.355 18.581,35.724 14.705,36.105 9.343,39.083"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.254 0,40 20.797,40 20.732,39.34 24.898,38.077 29.089,34.272 31.345,29.377 27.306,30.43 22.232,30.202 18.695,31.071 17.971,29.716 22.108,26.32 25.85,20.064 26.937,14.013 22.521,17.422 16.561,20.126 12.315,23.332 11.28,22.483 12.562,18.259 11.749,12.578 8.95,7.932 7.562,11.941 4.532,16.105 3.293,19.527 1.761,19.376 1.378,15.49"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.6 0,24.4 1.198,24.4 1.645,27.447 4.05,31.878 4.484,35.893 9.146,32.43 11.944,27.717 12.171,24.4 14.567,24.4 14.957,26.199 17.367,29.205 17.797,31.895 22.559,29.5 25.289,26.389 25.49,24.4 27.865,24.4 28.312,27.447 30.717,31.878 31.151,35.893 35.812,32.43 38.611,27.717 38.838,24.4 40,24.4 40,15.6 38.802,15.6 38.355,12.553 35.95,8.122 35.516,4.107 30.854,7.57 28.056,12.283 27.829,15.6 25.433,15.6 25.043,13.801 22.633,10.795 22.203,8.105 17.441,10.5 14.711,13.611 14.51,15.6 12.135,15.6 11.688,12.553 9.283,8.122 8.849,4.107 4.188,7.57 1.389,12.283 1.162,15.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.107,4.484 7.57,9.146 12.283,11.944 15.6,12.171 15.6,14.567 13.801,14.957 10.795,17.367 8.105,17.797 10.5,22.559 13.611,25.289 15.6,25.49 15.6,27.865 12.553,28.312 8.122,30.717 4.107,31.151 7.57,35.812 12.283,38.611 15.6,38.838 15.6,40 24.4,40 24.4,38.802 27.447,38.355 31.878,35.95 35.893,35.516 32.43,30.854 27.717,28.056 24.4,27.829 24.4,25.433 26.199,25.043 29.205,22.633 31.895,22.203 29.5,17.441 26.389,14.711 24.4,14.51 24.4,12.135 27.447,11.688 31.878,9.283 35.893,8.849 32.43,4.188 27.717,1.389 24.4,1.162 24.4,0 15.6,0 15.6,1.198 12.553,1.645 8.122,4.05"/>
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
    <polygon points="5.853,3.461 10.431,3.176 15.81,4.345 19.633,4.157 20.081,5.636 16.492,7.555 13.222,12.048 12.028,17.259 15.704,15.481 20.637,14.761 24.039,13.176 25.007,14.356 22.566,17.33 21.14,22.893 21.945,28.259 24.765,25.083 29.161,22.392 32.058,19.219 33.305,19.597 32.758,25.157 34.538,32.199 38.05,37.228 38.76,31.718 40,28.429 40,0 8.612,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,28.429 1.06,25.617 1.758,20.624 3.279,20.474 4.778,25.414 9.102,31.191 14.263,34.463 12.822,29.139 12.624,22.664 11.289,17.51 12.321,16.663 16.373,19.989 22.811,22.099 28.699,21.759 24.833,18.371 21.389,13.358 17.968,10.29 18.69,8.939 22.769,10.176 28.802,9.46 33.665,6.738 29.375,5.264 24.904,2.141 20.733,0.647 20.797,0"/>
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
   <wangcolor name="Wall" color="#dc96cc" tile="10" probability="1"/>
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
