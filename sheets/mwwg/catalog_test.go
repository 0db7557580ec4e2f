package mwwg_test

import (
	"fmt"
	"testing"
)

func TestEachOfTheTwentyOneWeapons(t *testing.T) {
	catalog := []struct {
		name, group, size, damage string
		rate, enc, clip, ammo     int
		vehicle                   bool
	}{
		{"Six-Shooter", "Sorta New", "little", "2", 1, 1, 6, 30, false},
		{"Derringer", "Sorta New", "little", "2", 1, 0, 2, 10, false},
		{"Boomstick", "Sorta New", "little", "4", 1, 1, 2, 20, false},
		{"Lever Rifle", "Sorta New", "big", "3", 1, 2, 15, 60, false},
		{"Pepper Spray", "New", "little", "1", 1, 0, 10, 10, false},
		{"Baretta 9mm", "New", "little", "2", 2, 1, 15, 105, false},
		{"Colt .45", "New", "little", "3", 1, 1, 7, 42, false},
		{"Magnum Revolver", "New", "little", "4", 1, 2, 6, 30, false},
		{"Shotgun", "New", "big", "3", 1, 2, 8, 48, false},
		{"Tommy Gun", "New", "big", "3", 20, 2, 50, 200, false},
		{"Assault Rifle", "New", "big", "4", 10, 2, 30, 180, false},
		{"Sniper Rifle", "New", "big", "5", 1, 2, 10, 40, false},
		{"SAW Machinegun", "New", "big", "5", 15, 4, 100, 100, false},
		{"Blaster Rifle", "Neato Hi-Tech", "big", "6", 2, 2, 50, 100, false},
		{"Stun Blaster", "Neato Hi-Tech", "little", "4", 1, 1, 20, 40, false},
		{"Railgun", "Neato Hi-Tech", "big", "8", 1, 3, 10, 20, false},
		{"Nuka-Bazooka", "Neato Hi-Tech", "big", "12", 1, 3, 1, 3, false},
		{"Sun Gun", "Holy", "big", "5", 2, 2, 50, 50, false},
		{"Minigun", "Vehicle", "really_big", "6", 20, 2, 200, 200, true},
		{"Laser Cannon", "Vehicle", "really_big", "10", 2, 3, 150, 150, true},
		{"Missile Launcher", "Vehicle", "really_big", "", 1, 4, 4, 4, true},
	}
	for _, gun := range catalog {
		carried, mounted := gun.enc, 0
		if gun.vehicle {
			carried, mounted = 0, gun.enc
		}
		woman(t, "").
			Do(`equip item="` + gun.name + `"`).
			Want(fmt.Sprintf(`weapons.1.group="%s" weapons.1.size=%s`, gun.group, gun.size)).
			Want(fmt.Sprintf("weapons.1.damage=%s weapons.1.rate=%d", gun.damage, gun.rate)).
			Want(fmt.Sprintf("weapons.1.loaded=%d weapons.1.reserve=%d", gun.clip, gun.ammo-gun.clip)).
			Want(fmt.Sprintf("enc=%d vehicle_enc=%d", carried, mounted))
	}
	equip, err := woman(t, "").Doc.Action("equip")
	if offered := len(equip.Args[0].Options); err != nil || offered != 21 || len(catalog) != 21 {
		t.Errorf("the catalog offers %d weapons (%v)", offered, err)
	}
	woman(t, "").
		Do("equip item=beretta").Want(`weapons.1.name="Baretta 9mm"`).
		Refuses("equip item=Shotgnu", `did you mean "Shotgun"`)
}
