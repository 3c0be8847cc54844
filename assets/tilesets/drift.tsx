<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="drift" tilewidth="40" tileheight="40" tilecount="432" columns="16" backgroundcolor="#07070d">
 <image source="drift.png" width="640" height="1080"/>
 <tile id="0" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,12.75 4,25 2.375,31 4.375,34.625 12.75,38 25,36 31,37.625 34.625,35.625 38,27.25 36,15 37.625,9 35.625,5.375 27.25,2 15,4 9,2.375 5.375,4.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 2.375,31 4.375,34.625 12.75,38 25,36 31,37.625 34.625,35.625 38,27.25 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2,12.75 4,25 2.375,31 4.375,34.625 12.75,38 25,36 40,40 40,0 15,4 9,2.375 5.375,4.375"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 3.625,22.875 7.625,30.375 22.75,36.375 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 3.625,22.875 7.625,30.375 22.75,36.375 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 36,15 37.625,9 35.625,5.375 27.25,2 15,4 9,2.375 5.375,4.375 2,12.75 4,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 0,40 40,40 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 17.125,3.625 9.625,7.625 3.625,22.75 4,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,40 40,40 40,0 17.125,3.625 9.625,7.625 3.625,22.75 4,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,25 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 31,37.625 34.625,35.625 38,27.25 36,15 37.625,9 35.625,5.375 27.25,2 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 22.875,36.375 30.375,32.375 36.375,17.25 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 40,40 40,0 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 36.375,17.125 32.375,9.625 17.25,3.625 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 36.375,17.125 32.375,9.625 17.25,3.625 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 15,4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 22.875,36.375 30.375,32.375 36.375,17.25 36,15 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 25,36 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 36,15 40,0"/>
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
    <polygon points="0,0 0,40 40,40 36,15 40,0"/>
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
    <polygon points="4.23,22.365 5.552,22.889 7.352,22.186 9.132,21.149 11.281,22.078 9.25,23.477 8.336,25.78 7.84,28.101 7.382,28.706 8.678,28.742 9.872,27.529 10.985,25.936 13.302,26.077 12.059,27.978 12.053,30.517 12.448,32.891 12.245,33.632 13.487,33.136 14.169,31.496 14.624,29.569 16.737,28.803 16.7,31.611 18.085,34.326 19.678,36.497 19.879,37.33 20.687,35.873 20.371,33.528 19.759,31.306 21.164,28.93 22.272,31.703 24.584,33.664 26.883,35.048 27.388,35.736 27.579,34.092 26.395,32.063 24.982,30.256 25.354,27.686 27.558,29.18 30.43,29.424 33.02,29.218 33.803,29.485 33.125,28.079 31.15,27.153 29.049,26.512 27.989,24.137 30.465,24.619 32.942,23.682 35.073,22.439 35.855,22.358 34.847,21.373 32.938,21.339 30.91,21.621 29.345,19.994 31.401,19.114 32.785,17.019 33.753,14.831 34.328,14.328 33.039,14.046 31.592,15.018 30.164,16.365 27.941,15.802 30.162,13.64 31.111,10.734 31.525,8.068 31.973,7.336 30.367,7.798 28.925,9.688 27.781,11.695 25.323,12.33 25.754,10.039 24.788,7.693 23.514,5.652 23.418,4.89 22.461,5.822 22.459,7.597 22.777,9.55 21.092,11.089 20.598,8.787 18.823,7.078 16.869,5.743 16.485,5.092 15.955,6.265 16.616,7.815 17.662,9.443 16.76,11.278 14.884,9.406 12.255,8.758 9.763,8.569 9.063,8.189 9.379,9.602 10.996,10.743 12.862,11.673 13.313,14.026 10.925,13.057 8.376,13.521 6.086,14.35 5.312,14.286 6.073,15.427 7.874,15.803 9.884,15.896 10.995,17.683 8.387,18.21 6.435,20.027 4.927,21.992"/>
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
    <polygon points="0,0 0,40 40,40 40,0 29,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,0 30,0 17,2.5 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 35,29 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 40,40 40,30 37.5,17 40,6 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 11,35 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 10,40 23,37.5 34,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 5,11 0,40 40,40 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="wall" probability="0.7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,10 2.5,23 0,34 0,40 40,40 40,0"/>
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
    <polygon points="0,33.465 0,40 40,40 40,33.6 39.653,33.6 36.665,29.342 38.067,25.348 38.067,20.546 34.6,16.594 34.6,19.406 31.133,23.359 27.244,28.531 26.592,34.101 23.274,30.717 24.733,27.741 24.733,24.493 21.267,21.664 21.267,23.677 17.73,26.562 13.893,30.216 13.273,34.009 9.998,29.342 11.4,25.348 11.4,20.546 7.933,16.594 7.933,19.406 4.466,23.359 0.577,28.531"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,40 6.4,40 6.4,39.653 10.658,36.665 14.652,38.067 19.454,38.067 23.406,34.6 20.594,34.6 16.641,31.133 11.469,27.244 5.899,26.592 9.283,23.274 12.259,24.733 15.507,24.733 18.336,21.267 16.323,21.267 13.438,17.73 9.784,13.893 5.991,13.273 10.658,9.998 14.652,11.4 19.454,11.4 23.406,7.933 20.594,7.933 16.641,4.466 11.469,0.577 6.535,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.4 0.347,6.4 3.335,10.658 1.933,14.652 1.933,19.454 5.4,23.406 5.4,20.594 8.867,16.641 12.756,11.469 13.408,5.899 16.726,9.283 15.267,12.259 15.267,15.507 18.733,18.336 18.733,16.323 22.27,13.438 26.107,9.784 26.727,5.991 30.002,10.658 28.6,14.652 28.6,19.454 32.067,23.406 32.067,20.594 35.534,16.641 39.423,11.469 40,6.535 40,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="16.594,5.4 19.406,5.4 23.359,8.867 28.531,12.756 34.101,13.408 30.717,16.726 27.741,15.267 24.493,15.267 21.664,18.733 23.677,18.733 26.562,22.27 30.216,26.107 34.009,26.727 29.342,30.002 25.348,28.6 20.546,28.6 16.594,32.067 19.406,32.067 23.359,35.534 28.531,39.423 33.465,40 40,40 40,0 33.6,0 33.6,0.347 29.342,3.335 25.348,1.933 20.546,1.933"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,3.029 36.971,36.122 38.95,34.142 36.702,31.893 36.275,28.336 39.18,27.69 40,26.87 40,21.904 39.95,21.687 38.773,22.865 34.44,21.877 29.54,21.123 27.018,22.762 27.534,17.428 31.15,15.921 34.132,12.939 34.058,7.781 32.237,9.601 27.128,9.527 20.996,9.91 17.427,12.618 16.903,12.094 16.476,8.537 19.381,7.891 21.123,6.149 20.151,1.888 18.974,3.066 14.641,2.078 9.741,1.324 7.554,2.745 5.858,1.05"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.878,36.971 5.858,38.95 8.107,36.702 11.664,36.275 12.31,39.18 13.13,40 18.096,40 18.313,39.95 17.135,38.773 18.123,34.44 18.877,29.54 17.238,27.018 22.572,27.534 24.079,31.15 27.061,34.132 32.219,34.058 30.399,32.237 30.473,27.128 30.09,20.996 27.382,17.427 27.906,16.903 31.463,16.476 32.109,19.381 33.851,21.123 38.112,20.151 36.934,18.974 37.922,14.641 38.676,9.741 37.255,7.554 38.95,5.858 36.971,3.878"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.13 0,18.096 0.05,18.313 1.227,17.135 5.56,18.123 10.46,18.877 12.982,17.238 12.466,22.572 8.85,24.079 5.868,27.061 5.942,32.219 7.763,30.399 12.872,30.473 19.004,30.09 22.573,27.382 23.097,27.906 23.524,31.463 20.619,32.109 18.877,33.851 19.849,38.112 21.026,36.934 25.359,37.922 30.259,38.676 32.446,37.255 34.142,38.95 36.122,36.971 3.029,3.878 1.05,5.858 3.298,8.107 3.725,11.664 0.82,12.31"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.05,34.142 3.029,36.122 36.122,3.029 34.142,1.05 31.893,3.298 28.336,3.725 27.69,0.82 26.87,0 21.904,0 21.687,0.05 22.865,1.227 21.877,5.56 21.123,10.46 22.762,12.982 17.428,12.466 15.921,8.85 12.939,5.868 7.781,5.942 9.601,7.763 9.527,12.872 9.91,19.004 12.618,22.573 12.094,23.097 8.537,23.524 7.891,20.619 6.149,18.877 1.888,19.849 3.066,21.026 2.078,25.359 1.324,30.259 2.745,32.446"/>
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
    <polygon points="6.276,35 9.027,37.877 12.731,37.86 16.261,37.254 18.629,39.897 18.385,40 40,40 40,11.414 36.597,9.116 35.334,6.999 33.72,10.53 35.136,13.82 37.047,16.765 35.624,19.622 33.256,16.238 28.637,14.572 24.223,13.773 22.28,12.378 22.071,16.119 24.548,18.467 27.395,20.348 27.105,23.584 23.412,21.148 18.042,21.026 13.343,21.708 10.813,20.971 12.435,24.838 16.08,26.404 19.706,27.321 21.054,30.842 17.407,30.165 12.666,32.177 8.773,34.666"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,11.414 0,40 21.635,40 26.211,38.154 30.017,33.512 32.578,29.078 34.948,27.298 30.2,26.68 26.174,29.074 22.903,31.699 18.946,31.068 21.708,28.204 22.527,23.271 22.514,18.735 23.549,16.526 19.759,17.112 17.855,20.077 16.502,23.279 13.136,23.685 15.138,18.987 14.568,12.971 13.259,7.996 13.687,5.043 9.874,7.998 8.7,12.577 8.227,16.773 4.908,19.197 4.034,15.152 0.379,11.67"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.6 0,24.4 0.603,24.4 3.403,27.13 1.933,29.995 1.933,33.067 5.4,35.771 5.4,33.847 8.946,31.081 12.777,27.595 13.323,24.4 14.275,24.4 16.837,26.206 15.267,28.421 15.267,30.418 18.733,32.373 18.733,30.982 22.354,28.939 26.138,26.45 26.744,23.887 30.069,27.13 28.6,29.995 28.6,33.067 32.067,35.771 32.067,33.847 35.613,31.081 39.443,27.595 39.99,24.4 40,24.4 40,15.6 39.397,15.6 36.597,12.87 38.067,10.005 38.067,6.933 34.6,4.229 34.6,6.153 31.054,8.919 27.223,12.405 26.677,15.6 25.725,15.6 23.163,13.794 24.733,11.579 24.733,9.582 21.267,7.627 21.267,9.018 17.646,11.061 13.862,13.55 13.256,16.113 9.931,12.87 11.4,10.005 11.4,6.933 7.933,4.229 7.933,6.153 4.387,8.919 0.557,12.405 0.01,15.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="4.229,5.4 6.153,5.4 8.919,8.946 12.405,12.777 15.6,13.323 15.6,14.275 13.794,16.837 11.579,15.267 9.582,15.267 7.627,18.733 9.018,18.733 11.061,22.354 13.55,26.138 16.113,26.744 12.87,30.069 10.005,28.6 6.933,28.6 4.229,32.067 6.153,32.067 8.919,35.613 12.405,39.443 15.6,39.99 15.6,40 24.4,40 24.4,39.397 27.13,36.597 29.995,38.067 33.067,38.067 35.771,34.6 33.847,34.6 31.081,31.054 27.595,27.223 24.4,26.677 24.4,25.725 26.206,23.163 28.421,24.733 30.418,24.733 32.373,21.267 30.982,21.267 28.939,17.646 26.45,13.862 23.887,13.256 27.13,9.931 29.995,11.4 33.067,11.4 35.771,7.933 33.847,7.933 31.081,4.387 27.595,0.557 24.4,0.01 24.4,0 15.6,0 15.6,0.603 12.87,3.403 10.005,1.933 6.933,1.933"/>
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
    <polygon points="7.736,11.886 11.774,12.708 15.014,10.576 17.731,8.085 21.101,8.883 18.362,11.737 17.604,16.615 17.663,21.115 16.661,23.301 20.394,22.759 22.238,19.849 23.546,16.677 26.876,16.307 25.481,19.835 26.584,24.765 28.309,28.992 28.182,31.455 31.487,29.413 32.139,25.887 32.188,22.375 35.077,20.72 36.103,26.153 39.917,30.818 40,30.891 40,0 18.385,0 14.687,1.567 11.69,5.934 9.711,10.202"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,30.891 3.768,34.213 5.052,36.896 6.583,32.339 5.016,27.899 3.08,24.161 4.44,20.465 7.446,25.054 12.736,27.872 17.582,29.512 19.788,31.484 19.472,26.715 16.343,23.243 13.134,20.553 12.982,16.476 16.937,19.135 22.632,19.505 27.552,19.01 30.225,19.879 28.333,15.784 24.374,13.976 20.549,12.873 18.969,9.165 22.74,9.878 27.613,7.901 31.6,5.442 34.158,5.131 31.294,2.217 27.458,2.2 23.844,2.773 21.382,0.102 21.635,0"/>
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
   <wangcolor name="Wall" color="#c4bce6" tile="10" probability="1"/>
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
