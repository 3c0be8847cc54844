<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player" color="#4de1ff">
  <property name="accel" type="float" default="1100"/>
  <property name="boost" type="float" default="1.6"/>
  <property name="boost_seconds" type="float" default="1"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="look" propertytype="look" type="string" default="plane"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="14"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="speed" type="float" default="320"/>
  <property name="steering" propertytype="steering" type="string" default="arrive"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="fish" color="#5cf2c8">
  <property name="accel" type="float" default="520"/>
  <property name="bounce" type="float" default="1"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="7"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="inertial"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="rival" color="#d983ff">
  <property name="accel" type="float" default="900"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="14"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="speed" type="float" default="220"/>
  <property name="steering" propertytype="steering" type="string" default="pure"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="missile" color="#ff6a4d">
  <property name="accel" type="float" default="520"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="7"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="navigate"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="quarry" color="#ffd75e">
  <property name="accel" type="float" default="600"/>
  <property name="bounce" type="float" default="1"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="flee" type="float" default="0"/>
  <property name="flee_speed" type="float" default="0"/>
  <property name="least_speed" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="16"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="respawn" type="bool" default="false"/>
  <property name="speed" type="float" default="120"/>
  <property name="speed_max" type="float" default="0"/>
  <property name="top_speed" type="float" default="1200"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="ball" color="#c9d1dc">
  <property name="bounce" type="float" default="1"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="least_speed" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="20"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="rub" type="float" default="0"/>
  <property name="speed" type="float" default="0"/>
  <property name="speed_max" type="float" default="0"/>
  <property name="square" type="bool" default="false"/>
  <property name="top_speed" type="float" default="1200"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="wall" color="#7f93c4">
  <property name="bounce" type="float" default="1"/>
  <property name="brittle" type="bool" default="false"/>
 </objecttype>
 <objecttype name="hazard" color="#ff4d6d">
  <property name="destroys" propertytype="destroys" type="string" default="player,fish,rival,missile"/>
 </objecttype>
 <objecttype name="mover" color="#ffa94d">
  <property name="deadly" type="bool" default="false"/>
  <property name="follow" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="160"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="bumper" color="#ff7ad9">
  <property name="kick" type="float" default="240"/>
 </objecttype>
 <objecttype name="current" color="#4d9fff">
  <property name="ax" type="float" default="0"/>
  <property name="ay" type="float" default="0"/>
 </objecttype>
 <objecttype name="launcher" color="#ff8a5c">
  <property name="accel" type="float" default="520"/>
  <property name="count" type="int" default="0"/>
  <property name="delay" type="float" default="1"/>
  <property name="every" type="float" default="4"/>
  <property name="ramp" type="float" default="0"/>
  <property name="range" type="float" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="navigate"/>
 </objecttype>
 <objecttype name="switch" color="#b6f25c">
  <property name="by" propertytype="by" type="string" default="any"/>
  <property name="door" type="object" default="0"/>
  <property name="goal" type="bool" default="false"/>
  <property name="seconds" type="float" default="0"/>
 </objecttype>
 <objecttype name="door" color="#8fc93a"/>
 <objecttype name="hole" color="#66e08a"/>
 <objecttype name="pocket" color="#9b8cff"/>
 <objecttype name="glass" color="#a8e6ff"/>
 <objecttype name="pad" color="#f2e2b0">
  <property name="drag" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="20"/>
  <property name="speed" type="float" default="1200"/>
 </objecttype>
 <objecttype name="exit" color="#7dffb0">
  <property name="needs" type="int" default="0"/>
 </objecttype>
 <objecttype name="checkpoint" color="#ffffff"/>
</objecttypes>
