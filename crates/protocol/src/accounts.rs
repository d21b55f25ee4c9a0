//! Accounts and devices. The JSON is promised, but these Rust types are not.
//!
//! Whatever holds a password cannot be printed, so it cannot end up in a log.

use serde::{Deserialize, Serialize};

/// A username and its password.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SignInRequest {
    pub username: String,
    pub password: String,
    /// When signing in with a guest's token, whether that guest's games go to the account.
    #[serde(default)]
    pub bring_games: bool,
}

/// A way in for someone who has lost their password.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RecoveryRequest {
    pub username: String,
    pub code: String,
    pub new_password: String,
}

/// A change that needs the account's password.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PasswordProof {
    /// A guest has none.
    #[serde(default)]
    pub password: String,
}

/// A new password, and the one that it replaces.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    pub password: String,
    pub new_password: String,
}

/// A device that has just been signed in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SignedIn {
    pub id: String,
    pub name: String,
    pub token: String,
}

/// Each can be used once in place of the password. They are never shown again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RecoveryCodes {
    pub recovery_codes: Vec<String>,
}

/// The caller's account, or their want of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AccountInfo {
    /// Null for a guest.
    pub username: Option<String>,
    pub is_admin: bool,
    pub recovery_codes_left: u32,
    /// The one used last comes first.
    pub devices: Vec<DeviceInfo>,
}

/// One token. Devices that share a private link share this too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DeviceInfo {
    pub id: String,
    /// Its browser and system, as far as it said.
    pub label: String,
    /// The day on which it was last used.
    pub used: String,
    pub is_current: bool,
}

/// A browser's subscription to Web Push, as `PushSubscription.toJSON` gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushSubscriptionInfo {
    pub endpoint: String,
    pub keys: PushKeys,
    /// The page's address, which push services are given as the sender's.
    pub page: String,
    /// A code, such as `de`. Without it, English.
    #[serde(default)]
    pub language: Option<String>,
}

/// In unpadded base64url.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// The key with which the server signs what it pushes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushKey {
    pub key: String,
}

/// The answer to a request that has nothing to tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Done {}
