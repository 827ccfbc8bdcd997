<root BTCPP_format="4">
  <BehaviorTree ID="Miner">
    <Fallback>
      <Sequence> <HasEnergy/> <Dig/> </Sequence>
      <Rest/>
    </Fallback>
  </BehaviorTree>
</root>
