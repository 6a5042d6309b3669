//! The method of the family text, 一家人过河: a graph, searched depth first.

pub mod depth_first;
pub mod graph;
