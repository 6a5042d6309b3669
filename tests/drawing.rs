//! A student's own pictures: sketches, paths laid over each other, and plotters.

mod common;

use river_crossing::prelude::*;
use river_crossing::tools::*;

/// The words in a picture, without its title.
fn words(figure: &Figure) -> Vec<String> {
    let svg = figure.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| Some(node.text()?.trim().to_owned())).collect()
}

#[test]
fn a_path_may_be_written_in_any_plain_way() {
    let puzzle = Puzzle::course();
    let (walked, pairs) = (puzzle.follow([[1, 1], [1, 0]]), vec![(3, 3), (2, 2), (3, 2)]);
    let others = [
        puzzle.sketch(&pairs),
        puzzle.sketch(&pairs[..]),
        puzzle.sketch([[3, 3], [2, 2], [3, 2]]),
        puzzle.sketch(&pairs.iter().map(|&pair| Vector::from(pair)).collect_vec()),
        puzzle.sketch(&walked.states()),
        puzzle.sketch(&walked),
    ];
    assert!(others.iter().all(|other| *other == puzzle.sketch(&pairs)));
    assert_eq!(puzzle.sketch(&puzzle.solve()).to_string().trim(), "A solution, in 11 crossings.");
}

#[test]
fn each_wrong_step_is_named_in_the_text_and_marked_in_the_picture() {
    for (path, sentence, mark) in [
        (vec![(3, 3), (2, 3)], "k = 1: (3,3) − (1,0) = (2,3). Unsafe", "unsafe"),
        (
            vec![(3, 3), (2, 2), (4, 2)],
            "k = 2: (2,2) + (2,0) = (4,2). Out of bounds",
            "out of bounds",
        ),
        (vec![(3, 3), (2, 2), (3, 3)], "Repeat", "repeat"),
        (vec![(3, 3), (3, 0)], "the boat holds only 2", "not in D"),
        (vec![(3, 3), (2, 2), (1, 1)], "k = 2", "wrong way"),
        (vec![(1, 2)], "The first state, (1,2)", "unsafe"),
    ] {
        let sketch = Puzzle::course().sketch(&path);
        let (text, words) = (sketch.to_string(), words(&sketch.plot()));
        assert!(text.contains(sentence) && text.matches('✗').count() == 1, "{text}");
        assert!(
            words.iter().any(|word| word.to_lowercase().ends_with(&mark.to_lowercase())),
            "{words:?}"
        );
    }
}

#[test]
fn a_state_that_is_left_out_does_not_condemn_the_rest() {
    let puzzle = Puzzle::course();
    let whole = puzzle.solve()[0].states().iter().map(|state| state.east).collect_vec();
    for gap in 0..whole.len() {
        let text = puzzle.sketch(&[&whole[..gap], &whole[gap + 1..]].concat()).to_string();
        let is_inner = (1..whole.len() - 1).contains(&gap);
        let wrong = text.matches('✗').count();
        assert!(if is_inner { (1..=2).contains(&wrong) } else { wrong == 0 }, "{text}");
    }
}

#[test]
fn overlaid_paths_have_a_legend_and_what_is_left_out_is_said() {
    let roomy = Puzzle::course().with_boat(3).unwrap();
    let both = roomy.overlay("first", &roomy.solve()).overlay("<b>", &roomy.shortest());
    let legend = words(&both.plot());
    assert!(
        ["first (7 crossings)", "<b> (5 crossings)"]
            .iter()
            .all(|key| legend.contains(&key.to_string()))
    );

    let all = roomy.solve_all();
    assert!(
        roomy
            .sketch(&all)
            .to_string()
            .contains(&format!("Only the first 6 of {} paths", all.len()))
    );
    let long = roomy.sketch(&[(3, 3), (2, 2)].repeat(500_000));
    assert!(long.to_string().contains("first 10000 states") && long.to_html().len() < 300_000);
    assert!(roomy.sketch([[3, 3, 0]]).to_string().contains("(3,3,0)"));
}

#[test]
fn a_point_drawn_over_the_grid_lies_where_the_grid_has_it() {
    let drawn = Puzzle::humans_and_ghosts(4, 2, 2).unwrap().draw_on_grid(|chart| {
        chart.draw_series([(0, 0), (4, 0), (4, 2)].map(|point| Circle::new(point, 9, RED)))?;
        Ok(())
    });
    let svg = drawn.unwrap().to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    // The grid is drawn in eighths of a pixel, and a student's shapes in whole ones.
    let centres = |paint: &str, colour: &str, unit: f64| {
        let circles = document.descendants().filter(|node| node.has_tag_name("circle"));
        let circles = circles.filter(|node| node.attribute(paint) == Some(colour));
        let pixel = |text: &str| (text.parse::<f64>().unwrap() / unit).round() as i32;
        circles
            .map(|node| ["cx", "cy"].map(|key| pixel(node.attribute(key).unwrap())))
            .collect_vec()
    };
    let (rings, dots) = (centres("stroke", "#FF0000", 1.0), centres("fill", "#1F2933", 8.0));
    assert!(rings.iter().all(|ring| dots.contains(ring)), "{rings:?} {dots:?}");
    let [origin, corner, start] = rings[..] else { panic!("{rings:?}") };
    assert!(origin[0] < corner[0] && origin[1] == corner[1]);
    assert!(start[0] == corner[0] && start[1] < corner[1]);
}

#[test]
fn a_drawing_that_cannot_be_made_says_why() {
    let dots = |area: &DrawingArea<SVGBackend, _>| {
        Ok((0..100_000).try_for_each(|n| area.draw(&Circle::new((n % 99, n / 99), 1, RED)))?)
    };
    for (result, cause) in [
        (Figure::draw(0, 10, |_| Ok(())), "from 1 to 4000"),
        (Figure::draw(10, 10, |_| Err("no data".into())), "no data"),
        (Figure::draw(100, 100, dots), "2 MiB"),
        (Puzzle::family().draw_on_grid(|_| Ok(())), "two groups"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_students_text_stays_text() {
    let text = |area: &DrawingArea<SVGBackend, _>| {
        Ok(area.draw(&Text::new("</svg><b>&\u{1b}鬼", (5, 5), ("sans-serif", 12)))?)
    };
    assert_eq!(words(&Figure::draw(99, 99, text).unwrap()), ["</svg><b>& 鬼"]);
}

#[test]
fn the_tools_need_no_dep_and_lose_no_variable() {
    let cells = [
        "let puzzle = Puzzle::load(\"puzzles/humans-and-ghosts.toml\")?;",
        "use river_crossing::tools::*;",
        "let json = serde_json::to_value(&puzzle)?; let sketch = puzzle.sketch([(3, 3), (2, 2)]);",
        "let counts = puzzle.decisions().iter().counts_by(|d| d[0] + d[1]);",
        "let figure = puzzle.draw_on_grid(|chart| {
            chart.draw_series(LineSeries::new([(3, 3), (0, 0)], RED))?.label(\"鬼\");
            chart.configure_series_labels().draw()?;
            Ok(())
        })?;",
        "evcxr_figure((99, 99), |area| Ok(area.fill(&RED)?))",
        "assert_eq!(serde_json::from_value::<Puzzle>(json)?, puzzle);
        assert!(counts[&2] == 3 && figure.to_svg().contains('鬼') && sketch.to_html().contains(\"<img\"));",
    ];
    common::notebook::run_cells("tools", cells.map(String::from));
}

#[test]
fn lesson_7_draws_and_gives_pngs_in_jupyterlab() {
    common::browser::run("tests/browser/test_drawing.py");
}
