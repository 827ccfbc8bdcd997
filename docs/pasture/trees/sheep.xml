<root BTCPP_format="4">
  <BehaviorTree ID="Sheep">
    <ReactiveFallback>
      <Sequence name="flee">
        <SeesWolf range="70" animal="{wolf}"/>
        <RunFrom animal="{wolf}" speed="1.5"/>
      </Sequence>
      <Sequence name="have a lamb">
        <IsFed above="0.9"/>
        <Breed/>
      </Sequence>
      <Sequence name="graze">
        <ForceSuccess>
          <Timeout msec="1500"><Roam speed="0.5"/></Timeout>
        </ForceSuccess>
        <Timeout msec="1000"><Graze/></Timeout>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
