fn is_node(places: [i32; 9]) -> bool {
    let [_, _, father, mother, police, _, _, _, boat] = places;
    let mut afloat = 0;
    for &place in &places[..8] {
        if place == 2 {
            afloat += 1;
        }
    }
    let rower_at_boat: bool = father == boat || mother == boat || police == boat;
    let load_is_right: bool = if boat == 2 { afloat <= 2 } else { afloat == 0 };
    rower_at_boat && load_is_right && no_harm(places)
}
