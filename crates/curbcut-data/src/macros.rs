//! The ways to describe a type.

/// Describes an object: its fields, and then the block that makes the type from them.
#[macro_export]
macro_rules! readable {
    ($(#[doc = $docs:literal])* $name:ident: $type:ty = |$reader:ident| {
        $($(#[doc = $field_docs:literal])* $field:ident: $field_type:ty,)+
    } $make:block) => {
        impl $crate::Read for $type {
            fn read(value: Option<&curbcut::Record>, $reader: &mut $crate::Reader<'_>) -> Self {
                let mut fields = $crate::Fields::new(value, &[$(stringify!($field)),+], $reader);
                $(let $field: $field_type = fields.take($reader);)+
                $make
            }
        }

        impl $crate::Typed for $type {
            fn spell(all: &mut $crate::Declarations) -> String {
                all.declare(&[$($docs),*], stringify!($name), &|all| {
                    all.object(None, false, &[$((
                        &[$($field_docs),*],
                        stringify!($field),
                        <$field_type as $crate::Typed>::IS_OPTIONAL,
                        <$field_type as $crate::Typed>::spell,
                    )),+])
                })
            }
        }
    };
}

/// Defines a struct or an enum that is written as an object. An enum's variant is its field `type`.
#[macro_export]
macro_rules! writable {
    ($(#[doc = $docs:literal])* $visibility:vis struct $name:ident {
        $($(#[doc = $field_docs:literal])* $field:ident: $type:ty,)+
    }) => {
        $(#[doc = $docs])*
        $visibility struct $name { $($(#[doc = $field_docs])* pub $field: $type,)+ }

        impl $crate::Write for $name {
            fn write(&self, json: &mut String) {
                $crate::Object(&[$((stringify!($field), &self.$field)),+]).write(json);
            }
        }

        impl $crate::Typed for $name {
            fn spell(all: &mut $crate::Declarations) -> String {
                all.declare(&[$($docs),*], stringify!($name), &|all| {
                    $crate::writable!(@object all, None, $([$($field_docs),*] $field $type,)+)
                })
            }
        }
    };
    ($(#[doc = $docs:literal])* $visibility:vis enum $name:ident {
        $($(#[doc = $variant_docs:literal])* $variant:ident { $($field:ident: $type:ty),* },)+
    }) => {
        $(#[doc = $docs])*
        #[allow(missing_docs, reason = "a variant's own words cover its fields")]
        $visibility enum $name { $($(#[doc = $variant_docs])* $variant { $($field: $type),* },)+ }

        impl $crate::Write for $name {
            fn write(&self, json: &mut String) {
                match self {$(
                    Self::$variant { $($field),* } => $crate::Object(&[
                        ("type", &$crate::Object::tag(stringify!($variant))),
                        $((stringify!($field), $field)),*
                    ])
                    .write(json),
                )+}
            }
        }

        impl $crate::Typed for $name {
            fn spell(all: &mut $crate::Declarations) -> String {
                all.declare(&[$($docs),*], stringify!($name), &|all| {
                    let variants = [$($crate::Declarations::variant(
                        &[$($variant_docs),*],
                        &$crate::writable!(@object all, Some(stringify!($variant)), $([] $field $type,)*),
                    )),+];
                    format!("={};", variants.concat())
                })
            }
        }
    };
    (@object $all:ident, $tag:expr, $($docs:tt $field:ident $type:ty,)*) => {
        $all.object($tag, true, &[$((
            &$docs,
            stringify!($field),
            <$type as $crate::Typed>::MAY_BE_ABSENT,
            <$type as $crate::Typed>::spell,
        )),*])
    };
}

/// Describes a type that is one of a few names.
#[macro_export]
macro_rules! named {
    ($(#[doc = $docs:literal])* $name:ident: $type:ty { $($word:literal => $value:expr,)+ }) => {
        impl $crate::Read for $type {
            fn read(value: Option<&curbcut::Record>, reader: &mut $crate::Reader<'_>) -> Self {
                (const { [$($value),+] })[reader.choice(value, concat!($($word, " "),+))]
            }
        }

        impl $crate::Write for $type {
            fn write(&self, json: &mut String) {
                let place = (const { [$($value),+] }).iter().position(|each| each == self);
                let word = place.and_then(|place| concat!($($word, " "),+).split(' ').nth(place));
                word.map(String::from).write(json);
            }
        }

        impl $crate::Typed for $type {
            fn spell(all: &mut $crate::Declarations) -> String {
                all.declare(&[$($docs),*], stringify!($name), &|_| {
                    concat!("=", $(" | \"", $word, "\""),+, ";").into()
                })
            }
        }
    };
}

/// Calls the builder's method of each field's name, for each field that was given.
macro_rules! set {
    ($builder:ident: $($field:ident),+) => {$(
        if let Some(value) = $field {
            $builder = $builder.$field(value);
        }
    )+};
}

/// Calls the builder's method of each flag's name, for each flag that is on.
macro_rules! turn_on {
    ($builder:ident: $($flag:ident),+) => {$(
        if $flag {
            $builder = $builder.$flag();
        }
    )+};
}

pub(crate) use {set, turn_on};
