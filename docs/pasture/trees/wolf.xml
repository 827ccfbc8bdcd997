<root BTCPP_format="4">
  <BehaviorTree ID="Wolf">
    <ReactiveFallback>
      <Sequence name="have a cub">
        <IsFed above="0.95"/>
        <Breed/>
      </Sequence>
      <Cooldown msec="4000" name="hunt, then digest">
        <ReactiveSequence>
          <SeesSheep range="160" animal="{prey}"/>
          <Catch animal="{prey}" speed="1.9"/>
        </ReactiveSequence>
      </Cooldown>
      <Timeout msec="2000"><Roam speed="0.7"/></Timeout>
    </ReactiveFallback>
  </BehaviorTree>
</root>
