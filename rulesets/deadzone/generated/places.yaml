defaults:
  parts: {slot: place}

parts:
  tenements:
    values: {style: hab_blocks}
    words:
      district: [Lantern Row, Block Nineteen, Little Ceres, Pensioners' Walk]
    stories:
      - The people left in a hurry, and the washing is still out on the roofs.
      - It is all short streets and flat roofs, built cheaply for people who had no choice.
      - The street screens there still tell everyone to stay indoors and remain calm.
      - Every door in the district has a quarantine seal, and about half are unbroken.
    briefing:
      fetch: ["Scenery for hab blocks: low buildings close together, and one tower"]

  works:
    values: {style: refinery}
    words:
      district: [Number Four Works, Tallow Point, the Stacks, Cinder Reach]
    stories:
      - The refinery there was never shut down, so the pipes are still warm.
      - Anyone who climbs the cracking towers will see the whole site, and be seen by it.
      - The place is a refinery, and the signs about naked flames are quite sincere.
      - The night shift never clocked out of the plant, and nobody has gone to ask why.
    briefing:
      fetch: ["Scenery for a refinery: towers and walkways, with crates below"]

  rubble:
    values: {style: ruins}
    words:
      district: [Old Market, Saint Orrin's, Founders' Square, the Burn]
    stories:
      - The navy shelled the area last spring, and left the walls but not the roofs.
      - Your map shows streets there. It is an old map.
      - It is ruins all the way across, and you will hear them before you see them.
      - The district has changed hands five times, and there is less of it each time.
    briefing:
      fetch: ["Scenery for ruins: a maze of walls, whole and broken"]

  yard:
    values: {style: freight_yard}
    words:
      district: [Dock Twelve, the Long Sidings, Tollgate Yard, Bonded Stores]
    stories:
      - The freight there is stacked in long straight lanes, which will please the riflemen.
      - Nothing has shipped from the yard since the blockade, and some of it has begun to smell.
      - The cranes stopped in mid-lift, and there is a lot of bare concrete between them.
      - It is a freight yard, so the cover is only as good as whatever is in the boxes.
    briefing:
      fetch: ["Scenery for a freight yard: containers and crates, with open lanes"]
