<?xml version="1.0" encoding="UTF-8"?>
<!-- The ghosts of the puzzles. A puzzle names one in its "ghost:" line. -->
<root BTCPP_format="4">

  <!-- Slams door A a little while after each time that it is opened. -->
  <BehaviorTree ID="Slammer">
    <Sequence>
      <Linger msec="1000" extra="2000"/>
      <PickDoor letters="A" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
    </Sequence>
  </BehaviorTree>

  <!-- Locks door A, and leaves time to fetch the key again. -->
  <BehaviorTree ID="Locker">
    <Sequence>
      <Linger msec="1000" extra="2000"/>
      <PickDoor letters="A" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Lock/>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="3000" extra="1000"/>
    </Sequence>
  </BehaviorTree>

  <!-- Slams door A once and locks it once, in either order. -->
  <BehaviorTree ID="Fickle">
    <RandomSequence>
      <Sequence>
        <Linger msec="1000" extra="2000"/>
        <PickDoor letters="A" door="{door}"/>
        <DriftToDoor door="{door}"/>
        <Slam/>
        <DriftHome/>
        <RetryUntilSuccessful num_attempts="-1">
          <IsDoorOpen door="{door}"/>
        </RetryUntilSuccessful>
        <Linger msec="1000" extra="1000"/>
      </Sequence>
      <Sequence>
        <Linger msec="1000" extra="2000"/>
        <PickDoor letters="A" door="{door}"/>
        <DriftToDoor door="{door}"/>
        <Lock/>
        <DriftHome/>
        <RetryUntilSuccessful num_attempts="-1">
          <IsDoorOpen door="{door}"/>
        </RetryUntilSuccessful>
        <Linger msec="1000" extra="1000"/>
      </Sequence>
    </RandomSequence>
  </BehaviorTree>

  <!-- Slams door A, and then rests for a long time. -->
  <BehaviorTree ID="Sluggard">
    <Sequence>
      <Linger msec="1000" extra="3000"/>
      <PickDoor letters="A" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="6000" extra="5000"/>
    </Sequence>
  </BehaviorTree>

  <!-- Slams door A, and slams it again once the keeper has turned her back. -->
  <BehaviorTree ID="Tease">
    <Sequence>
      <Linger msec="1000" extra="2000"/>
      <PickDoor letters="A" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="700" extra="900"/>
      <Slam/>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="9000" extra="3000"/>
    </Sequence>
  </BehaviorTree>

  <!-- Slams any of doors A to D. -->
  <BehaviorTree ID="Rover">
    <Sequence>
      <Linger msec="1000" extra="1500"/>
      <PickDoor letters="ABCD" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
    </Sequence>
  </BehaviorTree>

  <!-- Slams a far door, A or B, and then the doors on the way to it. -->
  <BehaviorTree ID="Barricader">
    <Sequence>
      <Linger msec="1000" extra="1500"/>
      <RandomFallback>
        <Sequence>
          <PickDoor letters="A" door="{door}"/>
          <DriftToDoor door="{door}"/>
          <Slam/>
          <PickDoor letters="C" door="{door}"/>
          <DriftToDoor door="{door}"/>
          <Slam/>
        </Sequence>
        <Sequence>
          <PickDoor letters="B" door="{door}"/>
          <DriftToDoor door="{door}"/>
          <Slam/>
          <PickDoor letters="D" door="{door}"/>
          <DriftToDoor door="{door}"/>
          <Slam/>
        </Sequence>
      </RandomFallback>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="5000" extra="1500"/>
    </Sequence>
  </BehaviorTree>

  <!-- Slams door A and then door B, at the other end of the house. -->
  <BehaviorTree ID="Sprinter">
    <Sequence>
      <Linger msec="1000" extra="2000"/>
      <PickDoor letters="A" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <PickDoor letters="B" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
      <DriftHome/>
      <RetryUntilSuccessful num_attempts="-1">
        <IsDoorOpen door="{door}"/>
      </RetryUntilSuccessful>
      <Linger msec="500" extra="1500"/>
    </Sequence>
  </BehaviorTree>

  <!-- Slams any of doors A to H, and waits for nobody. -->
  <BehaviorTree ID="Reveller">
    <Sequence>
      <Linger msec="500" extra="1000"/>
      <PickDoor letters="ABCDEFGH" door="{door}"/>
      <DriftToDoor door="{door}"/>
      <Slam/>
    </Sequence>
  </BehaviorTree>
</root>
