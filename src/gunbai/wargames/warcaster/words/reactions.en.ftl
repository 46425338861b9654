## The decisions that rules bring

prompt-rule = { NAME($effect) }: { $asked }
prompt-offer = { $cost ->
        [spike] Spike with { actor }?
       *[free] Use it with { actor }?
    }
prompt-reroll = { $cost ->
        [spike] Spike with { actor } to reroll
       *[free] Reroll
    } the { $when ->
        [rolled_attack] attack
        [rolled_damage] damage
       *[other] defence
    } roll? “Always” rerolls only a lost roll.
prompt-keep = { $cost ->
        [spike] Spike with { actor }
       *[free] Use it with { actor }
    } to keep { NAME($cypher) }?
prompt-absorb = { actor } is about to take { $count } damage. Spike to take one less?
prompt-pick = { $deed ->
        [destroy] Touch the model to be destroyed.
        [intercept] Touch the model that takes the hit.
       *[other] Touch one of the lit models.
    }
prompt-reposition = You may place { actor }, within { $inches }″.
prompt-attack = { actor } may attack{ $count ->
        [1] .
       *[other] {" "}{ $count } more times.
    }
prompt-arc = { $count ->
        [1] Charge
        [0] Charge or clear
       *[other] Clear
    } { actor }, one Arc at a time.
prompt-card = { $deed ->
        [retrieve] Choose a discard to take back.
        [channel] You may play a Fury through { actor }.
       *[other] Choose a cypher to be discarded.
    }
prompt-rule-gate = You may place a void gate within 5″ of { actor }.
prompt-manoeuvre = { actor }: you may play a manoeuvre before you move and attack.
prompt-replace = Choose a solo from your reserve to replace { actor }.
button-accept = Use
button-always = Always
button-never = Never
button-end-arc = Finish
choice-use = Use
choice-accept = Use
choice-pick = Choose
choice-choose = Choose
choice-give = Give
order-use = { actor } uses { NAME($spike) }
order-ask = Ask me again
order-pick = Choose { actor }
order-choose = Choose { NAME($card) }
order-give = Give { NAME($card) } to the adept
standing-answers = Standing answers
answer-always = { NAME($effect) }: always
answer-never = { NAME($effect) }: never
how-to-be-asked = You can withdraw them as you charge.
how-to-attack = Touch a lit enemy to see the odds.
rule-roll = The roll for a rule of { actor }
event-used = { actor } uses { NAME($effect) }.
event-triggered = { actor } triggers { NAME($effect) }.
event-always = { actor } will always use { NAME($effect) }.
event-never = { actor } will never use { NAME($effect) }.
event-ask = { SEAT($seat) } will be asked about every rule again.
event-rolled = { actor } rolls { $amount }.
event-rerolled = { actor } rerolls.
event-intercepted = { actor } takes the hit.
event-readied = { actor } loses its activation token.
event-dispelled = { NAME($effect) } ends on { actor }.
event-repaired = { actor } recovers { $amount } damage.
event-wounded = { actor } takes { $amount } damage.
event-repositioned = { actor } is repositioned.
event-replaces = { actor } takes its place.
event-retrieved = { SEAT($seat) } takes { NAME($cypher) } back.
event-gave = { SEAT($seat) } gives { NAME($cypher) } to its adept.
event-showed = { SEAT($seat) } shows its hand to its opponent.
event-showed-secret = { SEAT($seat) } shows its hand: { NAME($cyphers) }.
refusal-barred-target = That attack cannot target that model.
refusal-disarmed = It cannot attack in this activation.
refusal-rooted = It cannot advance in this activation.
refusal-wrong-weapon = This attack cannot be made with that weapon.
refusal-not-now = That ability’s conditions are not met now.
refusal-nobody-to-choose = That ability would have nothing to act on.
refusal-not-a-choice = That is not one of the choices that this rule gives.
refusal-no-manoeuvre = A vehicle plays one manoeuvre, before it moves or attacks.
refusal-no-adept = You have no adept in play that can take another cypher.
refusal-no-answers = You have given no standing answer.
refusal-no-escort = It must deploy within { $limit }″ of the friend that its rule names.
refusal-placed-too-far = That place is { $measured }″ away, and the limit is { $limit }″.
refusal-wrong-squad = That attachment cannot join that squad.
invalid-deed-when = “{ $deed }” cannot be done when = “{ $when }”.
invalid-attack-in-attack = An attack that a rule gives cannot have “{ $value }”, which has modes or gives such an attack itself.
