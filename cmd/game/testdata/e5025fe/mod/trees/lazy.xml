<root BTCPP_format="4">
  <include path="shared.xml"/>
  <BehaviorTree ID="Lazy">
    <ReactiveFallback>
      <SubTree ID="Panic" msec="6000"/>
      <Cooldown msec="5000">
        <SubTree ID="MindDoors"/>
      </Cooldown>
      <SubTree ID="Potter"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
