<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clockwork" tilewidth="40" tileheight="40" tilecount="432" columns="16" backgroundcolor="#0e0c08">
 <image source="clockwork.png" width="640" height="1080"/>
 <tile id="0" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.5 0,26.5 2.875,27.625 5,28 9.25,30.75 12,35 12.375,37.125 13.5,40 26.5,40 27.625,37.125 28,35 30.75,30.75 35,28 37.125,27.625 40,26.5 40,13.5 37.125,12.375 35,12 30.75,9.25 28,5 27.625,2.875 26.5,0 13.5,0 12.375,2.875 12,5 9.25,9.25 5,12 2.875,12.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 2.875,27.625 5,28 9.25,30.75 12,35 12.375,37.125 13.5,40 26.5,40 27.625,37.125 28,35 30.75,30.75 35,28 37.125,27.625 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.5 0,26.5 2.875,27.625 5,28 9.25,30.75 12,35 12.375,37.125 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12.375,2.875 12,5 9.25,9.25 5,12 2.875,12.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 2.875,27.625 5,28 9.25,30.75 12,35 12.375,37.125 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 2.875,27.625 5,28 9.25,30.75 12,35 12.375,37.125 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 37.125,12.375 35,12 30.75,9.25 28,5 27.625,2.875 26.5,0 13.5,0 12.375,2.875 12,5 9.25,9.25 5,12 2.875,12.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12.375,2.875 12,5 9.25,9.25 5,12 2.875,12.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12.375,2.875 12,5 9.25,9.25 5,12 2.875,12.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 27.625,37.125 28,35 30.75,30.75 35,28 37.125,27.625 40,26.5 40,13.5 37.125,12.375 35,12 30.75,9.25 28,5 27.625,2.875 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 27.625,37.125 28,35 30.75,30.75 35,28 37.125,27.625 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 37.125,12.375 35,12 30.75,9.25 28,5 27.625,2.875 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 37.125,12.375 35,12 30.75,9.25 28,5 27.625,2.875 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 27.625,37.125 28,35 30.75,30.75 35,28 37.125,27.625 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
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
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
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
    <polygon points="3.028,24.723 6.767,22.285 9.867,22.197 11.073,23.56 12.683,26.571 12.659,26.59 10.994,25.223 10.077,30.109 12.222,36.065 13.142,31.698 15.272,29.443 16.206,29.5 14.969,28.485 14.983,28.459 18.128,29.413 21.398,29.735 21.401,29.765 18.519,30.639 22.072,34.116 28.216,35.641 25.096,32.45 24.405,29.426 25.813,27.575 31.985,27.508 37.408,24.242 32.946,24.192 30.319,22.543 30.193,21.616 29.304,23.279 29.275,23.27 29.597,20 29.275,16.73 29.304,16.721 30.589,19.125 33.305,14.962 33.603,8.638 31.082,12.321 28.251,13.589 25.967,12.475 24.752,6.698 20.491,2.015 21.313,6.402 20.208,9.3 19.323,9.605 21.401,10.235 21.398,10.265 18.128,10.587 14.983,11.541 14.969,11.515 16.855,9.967 12.242,8.114 5.982,9.056 10.085,10.81 11.881,13.339 11.643,14.244 12.659,13.41 12.683,13.429 11.133,16.327 10.18,19.472 10.15,19.469 9.826,16.188 5.723,18.994"/>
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
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 33.5,0 32,4 28,4 26.5,0 13.5,0 12,4 8,4 6.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,33.5 36,32 36,28 40,26.5 40,13.5 36,12 36,8 40,6.5 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.5,40 8,36 12,36 13.5,40 26.5,40 28,36 32,36 33.5,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.5 4,8 4,12 0,13.5 0,26.5 4,28 4,32 0,33.5 0,40 40,40 40,0"/>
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
    <polygon points="0,33.6 0,40 40,40 40,33.6 38.994,33.6 36.759,31.429 36.191,25.965 38.827,16.888 31.171,23.901 27.211,33.6 25.661,33.6 23.426,31.429 22.858,25.965 25.494,16.888 17.838,23.901 13.878,33.6 12.327,33.6 10.092,31.429 9.524,25.965 12.16,16.888 4.505,23.901 0.545,33.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.4,40 6.4,38.994 8.571,36.759 14.035,36.191 23.112,38.827 16.099,31.171 6.4,27.211 6.4,25.661 8.571,23.426 14.035,22.858 23.112,25.494 16.099,17.838 6.4,13.878 6.4,12.327 8.571,10.092 14.035,9.524 23.112,12.16 16.099,4.505 6.4,0.545 6.4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.4 1.006,6.4 3.241,8.571 3.809,14.035 1.173,23.112 8.829,16.099 12.789,6.4 14.339,6.4 16.574,8.571 17.142,14.035 14.506,23.112 22.162,16.099 26.122,6.4 27.673,6.4 29.908,8.571 30.476,14.035 27.84,23.112 35.495,16.099 39.455,6.4 40,6.4 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.888,1.173 23.901,8.829 33.6,12.789 33.6,14.339 31.429,16.574 25.965,17.142 16.888,14.506 23.901,22.162 33.6,26.122 33.6,27.673 31.429,29.908 25.965,30.476 16.888,27.84 23.901,35.495 33.6,39.455 33.6,40 40,40 40,0 33.6,0 33.6,1.006 31.429,3.241 25.965,3.809"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,3.029 36.971,36.122 38.95,34.142 36.025,31.217 35.5,29.48 37.484,26.574 40,25.794 40,24.02 34.267,22.135 27.893,23.085 26.545,21.737 26.275,18.864 29.356,14.926 37.021,11.157 26.819,9.9 17.862,13.054 16.226,11.418 15.701,9.681 17.685,6.775 22.978,5.134 14.468,2.336 8.094,3.286 5.858,1.05"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,36.971 5.858,38.95 8.783,36.025 10.52,35.5 13.426,37.484 14.206,40 15.98,40 17.865,34.267 16.915,27.893 18.263,26.545 21.136,26.275 25.074,29.356 28.843,37.021 30.1,26.819 26.946,17.862 28.582,16.226 30.319,15.701 33.225,17.685 34.866,22.978 37.664,14.468 36.714,8.094 38.95,5.858 36.971,3.878"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.206 0,15.98 5.733,17.865 12.107,16.915 13.455,18.263 13.725,21.136 10.644,25.074 2.979,28.843 13.181,30.1 22.138,26.946 23.774,28.582 24.299,30.319 22.315,33.225 17.022,34.866 25.532,37.664 31.906,36.714 34.142,38.95 36.122,36.971 3.029,3.878 1.05,5.858 3.975,8.783 4.5,10.52 2.516,13.426"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.05,34.142 3.029,36.122 36.122,3.029 34.142,1.05 31.217,3.975 29.48,4.5 26.574,2.516 25.794,0 24.02,0 22.135,5.733 23.085,12.107 21.737,13.455 18.864,13.725 14.926,10.644 11.157,2.979 9.9,13.181 13.054,22.138 11.418,23.774 9.681,24.299 6.775,22.315 5.134,17.022 2.336,25.532 3.286,31.906"/>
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
    <polygon points="2.169,36.758 10.557,34.743 15.085,36.317 16.332,39.797 16.127,40 40,40 40,6.725 32.98,2.079 36.592,9.912 35.931,14.661 33.717,15.989 37.511,16.238 37.537,16.56 33.953,17.395 28.911,19.107 28.805,18.908 31.839,16.58 23.589,13.129 11.462,14.78 19.343,18.288 21.977,22.294 21.188,24.752 22.461,23.776 22.693,24 20.544,27 18.595,30.133 18.299,30.005 19.431,25.781 10.785,28.065"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,6.725 0,40 23.399,40 23.152,36.242 23.565,36.16 24.7,39.503 30.619,32.8 32.954,20.786 27.099,27.121 22.459,28.328 20.384,26.791 21.001,28.607 20.714,28.755 18.57,25.763 16.584,23.499 16.932,23.115 19.682,25.086 20.59,16.19 15.489,5.064 14.42,13.624 11.351,17.308 7.297,17.243 3.186,8.833"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.6 0,24.4 1.419,24.4 3.22,25.597 3.819,29.538 1.297,35.479 8.892,30.718 12.663,24.4 14.752,24.4 16.553,25.597 17.152,29.538 14.631,35.479 22.226,30.718 25.996,24.4 28.086,24.4 29.887,25.597 30.485,29.538 27.964,35.479 35.559,30.718 39.329,24.4 40,24.4 40,15.6 38.581,15.6 36.78,14.403 36.181,10.462 38.703,4.521 31.108,9.282 27.337,15.6 25.248,15.6 23.447,14.403 22.848,10.462 25.369,4.521 17.774,9.282 14.004,15.6 11.914,15.6 10.113,14.403 9.515,10.462 12.036,4.521 4.441,9.282 0.671,15.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.521,27.964 9.282,35.559 15.6,39.329 15.6,40 24.4,40 24.4,38.581 25.597,36.78 29.538,36.181 35.479,38.703 30.718,31.108 24.4,27.337 24.4,25.248 25.597,23.447 29.538,22.848 35.479,25.369 30.718,17.774 24.4,14.004 24.4,11.914 25.597,10.113 29.538,9.515 35.479,12.036 30.718,4.441 24.4,0.671 24.4,0 15.6,0 15.6,1.419 14.403,3.22 10.462,3.819 4.521,1.297 9.282,8.892 15.6,12.663 15.6,14.752 14.403,16.553 10.462,17.152 4.521,14.631 9.282,22.226 15.6,25.996 15.6,28.086 14.403,29.887 10.462,30.485"/>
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
    <polygon points="6.267,18.534 12.523,12.596 17.232,11.695 19.202,13.365 18.299,9.995 18.595,9.867 20.539,12.992 23.415,16.74 23.19,16.972 20.318,14.914 19.41,23.81 24.511,34.936 25.58,26.376 28.649,22.692 31.23,22.734 29.466,21.47 29.664,21.099 32.469,22.154 37.612,23.533 37.59,23.757 32.834,24.069 37.777,31.522 40,32.606 40,0 16.127,0 9.382,6.699"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,32.606 8.777,36.886 4.173,29.591 4.209,24.797 7.656,22.058 11.089,20.893 11.195,21.092 8.161,23.42 16.411,26.871 28.538,25.22 20.657,21.712 18.023,17.706 18.812,15.248 17.46,16.285 17.162,15.988 19.461,12.992 21.405,9.867 21.701,9.995 20.569,14.219 29.215,11.935 37.831,3.242 29.443,5.257 24.915,3.683 24.044,1.252 23.771,2.271 23.546,2.249 23.399,0"/>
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
   <wangcolor name="Wall" color="#f2cc70" tile="10" probability="1"/>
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
