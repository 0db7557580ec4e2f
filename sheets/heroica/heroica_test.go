package heroica_test

import (
	"testing"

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
