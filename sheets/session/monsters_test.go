package session_test

import "testing"

const gi = "name=Al hp=40 weapons.1.name=Rifle weapons.1.damage=2d8 weapons.1.magazine=8 weapons.1.loaded=8 " +
	"weapons.2.name=Butt weapons.2.damage=1d6 weapons.2.melee=true"

func TestAGhoulBitesClawsTwiceAndParalyzes(t *testing.T) {
	tb := sit(t, "weirdwars", gi).do("add side=foes bestiary=Ghoul")
	tb.do("act who=Ghoul action=attack weapon=Bite on=Al", 7, 3, 14).want("members.1.hp_now=36")
	tb.do("act who=Ghoul action=attack_again on=Al", 9).want("members.1.hp_now=36")
	tb.do("act who=Ghoul action=attack_again on=Al", 10, 2, 13, 4)
	tb.want("members.1.hp_now=34 members.1.conditions.1.name=Paralyzed members.1.conditions.1.minutes=6 members.1.ac=5")
	tb.refuses("act who=Ghoul action=attack_again on=Al", "no further attack")
}

func TestASkeletonTakesHalfFromBulletsAndAllFromAClub(t *testing.T) {
	tb := sit(t, "weirdwars", gi).do("add side=foes bestiary=Skeleton")
	tb.do("act who=Al action=attack weapon=Rifle on=Skeleton", 15, 2, 3).want("members.2.hp_now=4")
	tb.do("act who=Al action=attack weapon=Butt on=Skeleton", 15, 3).want("members.2.hp_now=1")
}

func TestOnlySilverGetsPastAWerewolfsHide(t *testing.T) {
	tb := sit(t, "weirdwars", gi).do("add side=foes bestiary=Werewolf")
	tb.do("act who=Al action=attack weapon=Rifle on=Werewolf", 16, 2, 3).want("members.2.hp_now=13")
	tb.set("members.1.weapons.1.silver=true").do("act who=Al action=attack weapon=Rifle on=Werewolf", 16, 2, 3).want("members.2.hp_now=8")
}

func TestATrollBitesOnceARoundAndAGhoulsTouchCallsForASave(t *testing.T) {
	tb := sit(t, "be67", "name=Al hp=40 saves.petrify=14").do("add side=foes bestiary=Troll").do("add side=foes bestiary=Ghoul")
	tb.set("members.2.round.rolled=5").do("act who=Troll action=attack weapon=Bite on=Al", 1)
	tb.refuses("act who=Troll action=attack weapon=Bite on=Al", "has made its 1 attack")
	tb.do("act who=Troll action=attack weapon=Claw on=Al", 1).do("act who=Troll action=attack weapon=Claw on=Al", 1)
	tb.do("act who=Ghoul action=attack weapon=Bite location=torso on=Al", 15, 1, 13, 1, 2)
	tb.want("members.1.conditions.1.name=Paralyzed members.1.conditions.1.minutes=30")
}
