fn no_harm(places: [i32; 9]) -> bool {
    let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
    let family = [daughter1, daughter2, father, mother, son1, son2];
    let thief_harms = thief != police && family.contains(&thief);
    let father_harms: bool = father != mother && (father == daughter1 || father == daughter2);
    let mother_harms: bool = mother != father && (mother == son1 || mother == son2);
    !thief_harms && !father_harms && !mother_harms
}
