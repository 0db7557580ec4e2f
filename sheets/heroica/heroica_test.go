package heroica_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestTheLampGoesWithItsLastWish(t *testing.T) {
	sheetstest.New(t, "heroica", "gold=1").
		Refuses("wish for=gold", "no lamp").
		Do("take_lamp").Want("wishes=3").
		Do("wish for=gold").Want("gold=2 wishes=2").
		Refuses("take_lamp", "never refill").
		Refuses("sell_lamp", "all 3").
		Do("new_day").
		Do("wish for=item").Want("items= wishes=1").
		Do("wish for=reroll").Want("lamp=false gold=2").
		Refuses("wish for=gold", "no lamp")
}

func TestAFullLampSellsForTwoGold(t *testing.T) {
	sheetstest.New(t, "heroica", "").
		Do("take_lamp").
		Do("sell_lamp").Want("gold=2 wishes=0").
		Refuses("sell_lamp", "all 3")
}

func TestAnItemIsUsedOnce(t *testing.T) {
	sheetstest.New(t, "heroica", `items="Life Potion"`).
		Do(`pick_up item="life potion"`).
		Do(`use item="Life Potion"`).Want(`items="Life Potion"`)
}

func TestALifePotionHealsWhatIsTyped(t *testing.T) {
	hero := sheetstest.New(t, "heroica", `health=4 health_now=1 wishes=3 items="Life Potion, Invisibility Potion"`)
	inTheWindow := sheetstest.Request(`use item="Life Potion"`)
	inTheWindow.Interactive = true
	_, _, err := hero.Doc.Do(inTheWindow)
	check.Error(t, err, "Health regained")

	hero.Refuses(`use item="Invisibility Potion" amount=2`, "only a Life Potion").
		Do(`use item="Life Potion" amount=2`).Want(`health_now=3 result.healed=2 items="Invisibility Potion"`).
		Do(`wish for=item item="Life Potion" amount=2`).Want("health_now=4 result.healed=1 wishes=2")
}

func TestOnlyAMonsterIsOutForGood(t *testing.T) {
	hero := sheetstest.New(t, "heroica", "health=4").Do("damage amount=4").Doc
	monster := sheetstest.New(t, "heroica", "health=1 strength=1").Do("damage amount=1").Doc
	if hero.IsOut() || !monster.IsOut() || !monster.IsDead() {
		t.Errorf("the hero is out: %t. The monster is out: %t, and dead: %t", hero.IsOut(), monster.IsOut(), monster.IsDead())
	}
}

func TestAHeroWhoSitsOutDoesNothing(t *testing.T) {
	sheetstest.New(t, "heroica", "wishes=3 items=Torch").
		Do(`add_condition name="Sitting out"`).
		Refuses("wish for=gold", "cannot act").
		Refuses("use item=Torch", "cannot act").
		Refuses("pick_up item=Key", "cannot act")
}
