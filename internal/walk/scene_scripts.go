package walk

// Each script starts with the game's first sample as member 1, and its second as a foe, member 2.

const sceneForAll = `
	reorder who=1 position=2
	initiative who=all value=3
	initiative who=2 value=30
	act who=1 action=add_effect name=Both key=name amount=1
	set members.1.rolls.9.name=Far
	round
	act who=1 action=new_day
	remove who=2
	act who=foes action=turn
	remove who=1`

var scenes = map[string][]string{
	"recon": {`
		set house.morale=by_rank
		try morale
		try survive_firefight
		act who=1 action=survive_firefight
		set members.1.mo_now=20
		set members.1.mo_now=90 members.1.rank=Admiral
		try roll_attributes
		set members.1.rank=Sergeant members.1.water=0
		try roll_attributes
		try chow
		try issue who=all
		act who=all action=issue
		try swap
		try eat
		round
		set situation=ambush
		set members.1.weapons.1.damage=
		try fire weapon=1
		set members.1.mo= members.1.ag= members.2.al=
		set members.1.mo_now=5
		try damage
		try phobia
		try check
		try survive_firefight
		round`, `
		set members.2.st_now=0
		try treat
		set members.2.minutes_left=2
		try treat skill=medic
		wait minutes=1
		set round_seconds=60
		round
		round
		round
		new_day`,
	},
	"weirdwars": {`
		set members.1.flamethrower.carried=true
		try flame
		try hit_tank
		act who=1 action=flame distance=5 max_range=20
		act who=1 action=refill
		act who=1 action=hit_tank damage=12
		round
		round
		wait minutes=1
		act who=1 action=hit_tank damage=40
		try flame`, `
		set members.2.stunned=true members.2.wounds.stun_dc=15 members.1.kid=true
		try attack
		try equip
		set members.1.weapons.1.automatic=true members.1.weapons.1.ammo=rifle
		try attack mode=burst weapon=1
		set members.1.size=medium members.1.skills.1.ranks=1.3 members.1.str=3 members.1.dex=18
		try attack
		set members.1.kid=false members.1.bennies=90
		try cash_bennies count=90
		set members.1.xp=60000
		try level_up
		act who=1 action=level_up class=Cook
		set members.2.hp_now=-1
		round
		round
		round`, `
		set members.1.hp=200
		try damage amount=60
		try stun dc=14
		set members.1.hp_now=-1
		try turn`,
	},
	"be67": {`
		round
		initiative who=1 value=30
		initiative who=2 value=20
		try protect
		try move
		try help
		act who=2 action=move tokens=1
		try counter
		act who=2 action=protect by=2
		act who=2 action=help die=d6
		try counter
		act who=2 action=lose_protect
		act who=1 action=protect by=1
		set members.1.distance=9 members.1.speed=slow
		try move
		next
		next
		next
		next`,
	},
	"mwwg": {`
		set members.1.enc_limit=1
		try fire
		try macho_attack
		set members.2.stunned=true
		round
		next`,
	},
	"robotech": {`
		set house.miniatures=true
		act who=1 action=ignite damage=4d6
		try shake_off
		try attack
		set members.1.weapons.1.warhead=plasma members.1.weapons.1.damage=4d6 members.1.weapons.2.ammo=0
		try attack weapon=1
		try attack weapon=2
		try maneuver
		round
		act who=1 action=dodge
		next
		next
		next`,
	},
	"fwc": {`
		set members.2.massive=true members.2.shields=3 members.2.hits=9 members.1.massive=true members.1.suppressed=true
		try inflict hits=8
		try suppression
		try fire_to_damage hits=8
		set members.1.massive=false
		try suppression
		set members.1.shields=2 members.1.wounds.generator=true
		try restore_shields`,
	},
	"hoth": {`
		round
		act who=2 action=move
		act who=1 action=move
		act who=1 action=attack on=2 apply=false
		act who=1 action=move`,
	},
	"heroica": {`
		act who=1 action=take_lamp
		set members.1.wishes=1
		try wish
		act who=1 action=pick_up item=Frob
		act who=1 action=use item=Frob`,
	},
}
