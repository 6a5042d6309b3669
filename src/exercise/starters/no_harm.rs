fn no_harm(places: [i32; 9]) -> bool {
    let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
    let family = [daughter1, daughter2, father, mother, son1, son2];
    let thief_harms = thief != police && family.contains(&thief);
    let father_harms: bool = todo!();
    let mother_harms: bool = todo!();
    !thief_harms && !father_harms && !mother_harms
}
