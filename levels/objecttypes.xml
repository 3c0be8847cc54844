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
  <property name="length" type="float" default="0"/>
  <property name="look" propertytype="look" type="string" default="plane"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="14"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="320"/>
  <property name="steering" propertytype="steering" type="string" default="arrive"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="fish" color="#5cf2c8">
  <property name="accel" type="float" default="520"/>
  <property name="bounce" type="float" default="1"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="7"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="inertial"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
  <property name="wild" type="float" default="0"/>
 </objecttype>
 <objecttype name="rival" color="#d983ff">
  <property name="accel" type="float" default="900"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="14"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="220"/>
  <property name="steering" propertytype="steering" type="string" default="pure"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="missile" color="#ff6a4d">
  <property name="accel" type="float" default="520"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="7"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="navigate"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hunter" color="#ff3b8d">
  <property name="accel" type="float" default="420"/>
  <property name="bounce" type="float" default="0.4"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0.8"/>
  <property name="health" type="int" default="1"/>
  <property name="hurt" type="string" default=""/>
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="6"/>
  <property name="prey" propertytype="prey" type="string" default="fish"/>
  <property name="radius" type="float" default="26"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="ramp" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="sight" type="float" default="0"/>
  <property name="speed" type="float" default="210"/>
  <property name="steering" propertytype="steering" type="string" default="pure"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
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
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="16"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="respawn" type="bool" default="false"/>
  <property name="sends" type="string" default=""/>
  <property name="speed" type="float" default="120"/>
  <property name="speed_max" type="float" default="0"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="top_speed" type="float" default="1200"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="ball" color="#c9d1dc">
  <property name="bounce" type="float" default="1"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="drag" type="float" default="0"/>
  <property name="least_speed" type="float" default="0"/>
  <property name="length" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="radius" type="float" default="20"/>
  <property name="radius_max" type="float" default="0"/>
  <property name="ram" type="float" default="0"/>
  <property name="rub" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="speed" type="float" default="0"/>
  <property name="speed_max" type="float" default="0"/>
  <property name="square" type="bool" default="false"/>
  <property name="tag" type="string" default=""/>
  <property name="tether" type="object" default="0"/>
  <property name="top_speed" type="float" default="1200"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="wall" color="#7f93c4">
  <property name="badge" type="bool" default="true"/>
  <property name="bounce" type="float" default="1"/>
  <property name="brittle" type="bool" default="false"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hazard" color="#ff4d6d">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="destroys" propertytype="destroys" type="string" default="player,fish,rival,missile"/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="mover" color="#ffa94d">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="deadly" type="bool" default="false"/>
  <property name="follow" type="bool" default="false"/>
  <property name="only" type="string" default=""/>
  <property name="path" type="object" default="0"/>
  <property name="rides" type="object" default="0"/>
  <property name="speed" type="float" default="160"/>
  <property name="spin" type="float" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="bumper" color="#ff7ad9">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="kick" type="float" default="240"/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="current" color="#4d9fff">
  <property name="ax" type="float" default="0"/>
  <property name="ay" type="float" default="0"/>
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="push" type="float" default="0"/>
  <property name="rides" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="well" color="#6f7bff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="pull" type="float" default="480"/>
  <property name="rides" type="object" default="0"/>
  <property name="swirl" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="launcher" color="#ff8a5c">
  <property name="accel" type="float" default="520"/>
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="count" type="int" default="0"/>
  <property name="delay" type="float" default="1"/>
  <property name="every" type="float" default="4"/>
  <property name="only" type="string" default=""/>
  <property name="ramp" type="float" default="0"/>
  <property name="range" type="float" default="0"/>
  <property name="rides" type="object" default="0"/>
  <property name="speed" type="float" default="280"/>
  <property name="steering" propertytype="steering" type="string" default="navigate"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#b6f25c">
  <property name="badge" type="bool" default="true"/>
  <property name="by" propertytype="by" type="string" default="any"/>
  <property name="color" type="color" default=""/>
  <property name="door" type="object" default="0"/>
  <property name="goal" type="bool" default="false"/>
  <property name="needs" type="int" default="1"/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="seconds" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#8fc93a">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hole" color="#66e08a">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="pocket" color="#9b8cff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="glass" color="#a8e6ff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="pad" color="#f2e2b0">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="drag" type="float" default="0"/>
  <property name="mass" type="float" default="1"/>
  <property name="only" type="string" default=""/>
  <property name="radius" type="float" default="20"/>
  <property name="rides" type="object" default="0"/>
  <property name="speed" type="float" default="1200"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#7dffb0">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="needs" type="int" default="0"/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#ffffff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="portal" color="#c08cff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="turn" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="gate" color="#ffe066">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="order" type="int" default="0"/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="gem" color="#7af0ff">
  <property name="badge" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="only" type="string" default=""/>
  <property name="rides" type="object" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="timer" color="#ffd0a0">
  <property name="delay" type="float" default="0"/>
  <property name="off" type="float" default="0"/>
  <property name="on" type="float" default="0"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="counter" color="#a0ffd0">
  <property name="counts" type="string" default=""/>
  <property name="needs" type="int" default="1"/>
  <property name="sends" type="string" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
</objecttypes>
