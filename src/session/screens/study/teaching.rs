//! A study as a task for someone else: without its answers, and on paper.

use super::StudyScreen;
use crate::record::Node;
use crate::session::worksheet::Exercise;
use crate::store::Topic;

/// A longer line is no answer that anyone would read.
const LONGEST_ANSWER: usize = 15;
const MOST_EXERCISES: usize = 60;

impl StudyScreen {
    fn comment_on(&self, node: Node) -> Option<String> {
        self.study.versions(node, Topic::Comment).first().map(|&text| text.into())
    }

    /// The comment on the position shown, or else the study's first.
    pub(super) fn task(&self) -> Option<String> {
        let nodes = [self.node(), Node::START].into_iter();
        nodes
            .chain(self.listed.iter().map(|listed| listed.node))
            .find_map(|node| self.comment_on(node))
    }

    /// Hides the answers of a study that someone has written a name or a comment for.
    pub(in crate::session) fn set_as_task(mut self) -> Self {
        let has_title = !self.study.versions(Node::START, Topic::Title).is_empty();
        self.is_task = has_title || self.task().is_some();
        self
    }

    /// A comment on the main line sets a task. Comments that follow it move by move answer it.
    pub(in crate::session) fn exercises(&self) -> Vec<Exercise> {
        let comments: Vec<_> = self.main.iter().map(|&node| self.comment_on(node)).collect();
        let is_task =
            |&at: &usize| comments[at].is_some() && (at == 0 || comments[at - 1].is_none());
        let mut starts: Vec<_> = (0..comments.len()).filter(is_task).take(MOST_EXERCISES).collect();
        starts.extend(starts.is_empty().then(|| self.position().min(comments.len() - 1)));
        let columns: Vec<_> =
            self.main[1..].iter().map(|&node| self.study.tree().column(node).index()).collect();
        let mut game = self.game.restarted();
        let _ = game.play_all(columns.iter().copied(), 1);
        let ends = starts.iter().skip(1).copied().chain([columns.len()]);
        let exercise = |(&start, end): (&usize, usize)| {
            game.go_to(start);
            Exercise {
                task: comments[start].clone().unwrap_or_default(),
                remarks: comments[start + 1..].iter().map_while(Clone::clone).collect(),
                ..Exercise::new(&game, columns[start..end.min(start + LONGEST_ANSWER)].into())
            }
        };
        starts.iter().zip(ends).map(exercise).collect()
    }
}
