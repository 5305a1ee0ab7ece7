//! A club's link: `club=NAME&` and an invitation, whose host is the organiser and whose terms are
//! those of every game.

use sha2::{Digest, Sha256};

use crate::live::{Invitation, Key, clean_text, read_text, write_name};
use crate::view::Problem;

const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charter {
    pub name: String,
    pub terms: Invitation,
}

impl Charter {
    pub fn new(name: &str, terms: Invitation) -> Result<Self, Problem> {
        let name = clean_text(name, LONGEST_NAME);
        (terms.players() == 2).then_some(Self { name, terms }).ok_or(Problem::ClubPlayers)
    }

    /// The charter in a fragment, and the place that the address of a member's own tab names.
    pub fn read(fragment: &str) -> Result<(Self, Option<String>), Problem> {
        let (club, invitation) = fragment.split_once('&').ok_or(Problem::BrokenClub)?;
        let name = club.split_once('=').and_then(|(_, hex)| read_text(hex, LONGEST_NAME));
        match Invitation::read(invitation) {
            Ok((terms, place)) => Ok((Self::new(&name.ok_or(Problem::BrokenClub)?, terms)?, place)),
            Err(Problem::BrokenInvitation) => Err(Problem::BrokenClub),
            Err(problem) => Err(problem),
        }
    }

    pub fn link_for(&self, place: &str) -> String {
        format!("club={}&{}", write_name(&self.name), self.terms.link_for(place))
    }

    pub fn organiser(&self) -> Key {
        self.terms.host
    }

    /// The room of a game, with its players in turn order. Its link does not give the club's away.
    pub(super) fn invitation(
        &self,
        game: &str,
        [host, guest]: [Key; 2],
        opening: &[usize],
    ) -> Invitation {
        let hash = Sha256::digest([self.terms.secret.as_str(), game].concat());
        let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        let mut opened = self.terms.start.clone();
        let dealt = (!opening.is_empty() && opened.play_all(opening.to_vec(), 1).is_ok())
            .then(|| opened.as_start())
            .flatten();
        let mut invitation = self.terms.clone();
        invitation.secret = Key::read(&hash).expect("a hash has 64 digits");
        invitation.guest = Some(guest);
        (invitation.host, invitation.side) = (host, 0);
        invitation.start = dealt.unwrap_or(invitation.start);
        invitation
    }
}
