//! A study as the page draws it.

use serde::Serialize;
use tsify::Tsify;

use super::StudyScreen;
use super::judging::judged_part;
use crate::record::Node;
use crate::session::screens::demo::{Demo, DemoView};
use crate::store::{LONGEST_COMMENT, LONGEST_TITLE, ListedNode, Topic};
use crate::view::{self, Explanation, Hint};
use crate::{Accuracy, Grade, Judged, Player};

/// The list shows the page of moves that has the one shown, and a page on each side.
const PAGE: usize = 50;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ListedMove {
    pub number: u32,
    pub player: u8,
    pub column: usize,
    /// How many variations it lies within.
    pub depth: u32,
    pub starts_line: bool,
    pub grade: Option<Grade>,
    pub comment: Vec<String>,
    pub has_conflict: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Marks {
    pub player: u8,
    pub accuracy: u8,
    pub mistakes: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StudyView {
    /// The versions of each, the latest first. There is more than one where two copies changed it.
    pub title: Vec<String>,
    pub comment: Vec<String>,
    /// The most characters in a title, and in a comment.
    pub limits: (usize, usize),
    /// Whether the move shown begins a line that one copy deleted while another added to it.
    pub is_restored: bool,
    /// Some of the study's `total` moves in the order of reading, from this index on.
    pub moves: Vec<ListedMove>,
    pub first: usize,
    pub total: usize,
    /// The index of the move shown, unless the start is.
    pub current: Option<usize>,
    /// The number of the move shown, and of the last of its line.
    pub position: usize,
    pub length: usize,
    pub may_promote: bool,
    pub may_delete: bool,
    /// For the last moves of the line shown, the first player's chance after each.
    #[tsify(type = "(number | null)[]")]
    pub graph: Vec<Option<f32>>,
    /// Who made the move shown, and what is known of it.
    pub mover: u8,
    pub judgement: Option<view::Review>,
    pub why: Option<Box<Explanation>>,
    /// What the position is worth to the player to move.
    pub outlook: Option<Hint>,
    pub demo: Option<DemoView>,
    /// For the main line.
    pub marks: Vec<Marks>,
    pub is_deciding: bool,
    pub has_next_mistake: bool,
    /// What the reader is to do, while the answers are hidden.
    pub task: Option<String>,
    pub steps_done: usize,
    pub step_count: usize,
}

impl StudyScreen {
    fn listed_move(
        &self,
        &ListedNode { node, number, depth, starts_line }: &ListedNode,
    ) -> ListedMove {
        ListedMove {
            number,
            player: self.mover(number as usize).number(),
            column: self.study.tree().column(node).index(),
            depth,
            starts_line,
            grade: self.judging.of(node).and_then(|review| review.grade),
            comment: self.versions(node, Topic::Comment),
            has_conflict: self.study.has_conflict(node),
        }
    }

    fn marks(&self, player: Player) -> Option<Marks> {
        let own = self.reviews().filter(|&(number, _)| self.mover(number) == player);
        let judged = own.map(|(_, review)| Judged::from(review));
        let Accuracy { percent, mistakes } = Accuracy::of(judged)?;
        Some(Marks { player: player.number(), accuracy: percent, mistakes })
    }

    fn versions(&self, node: Node, topic: Topic) -> Vec<String> {
        self.study.versions(node, topic).into_iter().map(Into::into).collect()
    }

    pub(super) fn study_view(&self) -> StudyView {
        let (node, position, judged) = (self.node(), self.position(), judged_part(&self.line));
        let current = self.listed.iter().position(|listed| listed.node == node);
        let first = (current.unwrap_or(0) / PAGE).saturating_sub(1) * PAGE;
        let height = |(&node, number)| {
            let (chance, others) =
                (self.judging.of(node)?.chance, self.game.settings().players - 1);
            Some(if self.mover(number) == Player::X {
                chance
            } else {
                (1.0 - chance) / others as f32
            })
        };
        let (steps_done, step_count) = self.judging.progress(&self.moves_to_judge());
        StudyView {
            title: self.versions(Node::START, Topic::Title),
            comment: self.versions(node, Topic::Comment),
            limits: (LONGEST_TITLE, LONGEST_COMMENT),
            is_restored: !self.study.versions(node, Topic::Deleted).is_empty(),
            moves: self
                .listed
                .iter()
                .skip(first)
                .take(3 * PAGE)
                .map(|each| self.listed_move(each))
                .collect(),
            first,
            total: self.listed.len(),
            current,
            position,
            length: self.line.len() - 1,
            may_promote: self.may_promote(),
            may_delete: self.may_delete(),
            graph: judged.iter().zip(self.line.len() - judged.len()..).map(height).collect(),
            mover: self.mover(position).number(),
            judgement: self.judging.of(node),
            why: self.judging.explanation(node).cloned().map(Box::new),
            outlook: self.outlook(),
            demo: self.demo.as_ref().map(Demo::view),
            marks: Player::all(self.game.settings().players)
                .filter_map(|player| self.marks(player))
                .collect(),
            is_deciding: self.deciding().is_some_and(|number| self.main[number] == node),
            has_next_mistake: self.next_mistake().is_some(),
            task: self.is_task.then(|| self.task().unwrap_or_default()),
            steps_done,
            step_count,
        }
    }
}
