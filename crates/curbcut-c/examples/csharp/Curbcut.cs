// Curbcut for C#. Copy this file into a mod, and put the library where the game finds native ones.
// The comments of include/curbcut.h say what each function and event means.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Curbcut
{
    public enum Kind : uint
    {
        Idle, Action, Speak, Hush, Announce, Caption, Sound, Vibrate, Highlight, Cursor, View,
        Waiting, Marker, Store, Restart, KeyUnused, Open, Download, PickBackup, Fault,
    }

    [Flags]
    public enum KeyFlags : uint { None = 0, Ctrl = 1, Alt = 2, Shift = 4, Meta = 8, Repeat = 16 }

    public enum Phase : uint { Down, Up, Cancel }

    public enum Layer : uint { Terrain, Content, Note, Region }

    public enum Form : uint { Marked, Json, Plain }

    public enum Tell : uint { Blur, Hidden, Visible, Hover, Typed, Voices, StoreFailed, Backup, Stored }

    /// <summary>Read its texts and its sound before the next poll.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Event
    {
        public Kind Kind;
        public uint Number;
        IntPtr name, id, text, json, wav;
        uint wavSize;
        public uint Rate, Pitch, Volume, Column, Row;
        public float X, Y, Width, Height, Value;

        public string Name => Utf8.Read(name);
        public string Id => Utf8.Read(id);
        public string Text => Utf8.Read(text);
        public string Json => Utf8.Read(json);
        public byte[] Wav => Utf8.Copy(wav, (int)wavSize);
    }

    public sealed class CurbcutException : Exception
    {
        public readonly int Status;

        internal CurbcutException(int status, string message) : base(message) { Status = status; }
    }

    public sealed class Engine : IDisposable
    {
        public const ushort None = 0xffff;
        public const uint Touch = 255;

        ulong handle;

        public Engine(string about, string stored = null, string setup = null, string words = null)
        {
            Check(curbcut_open(Utf8.Of(about), Utf8.Of(stored), Utf8.Of(setup), Utf8.Of(words), out handle));
        }

        public static uint Version => curbcut_version();

        /// <summary>False once the event is Idle.</summary>
        public bool Poll(ulong now, out Event next)
        {
            IntPtr pointer;
            Check(curbcut_poll(handle, now, out pointer));
            // Marshal.PtrToStructure makes garbage, and most frames have only this event.
            if (Marshal.ReadInt32(pointer) == (int)Kind.Idle)
            {
                next = new Event { Number = (uint)Marshal.ReadInt32(pointer, 4) };
                return false;
            }
            next = (Event)Marshal.PtrToStructure(pointer, typeof(Event));
            return true;
        }

        public string Progress
        {
            get
            {
                IntPtr text;
                Check(curbcut_progress(handle, out text));
                return Utf8.Read(text);
            }
        }

        public void AddLanguage(string language, string file) =>
            Check(curbcut_add_language(handle, Utf8.Of(language), Utf8.Of(file)));

        public string Phrase(string key, string blanks = null, Form form = Form.Marked)
        {
            IntPtr text;
            Check(curbcut_phrase(handle, Utf8.Of(key), Utf8.Of(blanks), form, out text));
            return Utf8.Read(text);
        }

        public void Show(string screen) => Check(curbcut_show(handle, Utf8.Of(screen)));
        public void Reply(string reply) => Check(curbcut_reply(handle, Utf8.Of(reply)));
        public void Save(string progress) => Check(curbcut_save(handle, Utf8.Of(progress)));
        public void DefineMap(uint map, string plan) => Check(curbcut_define_map(handle, map, Utf8.Of(plan)));
        public void SetTiles(uint map, Layer layer, ushort[] cells, uint column, uint row, uint width, uint height) =>
            Check(curbcut_set_tiles(handle, map, layer, cells, (uint)cells.Length, column, row, width, height));

        public void KeyDown(ulong now, string code, KeyFlags flags = KeyFlags.None, string printed = null) =>
            Check(curbcut_key_down(handle, now, Utf8.Of(code), Utf8.Of(printed), flags));
        public void KeyUp(ulong now, string code) => Check(curbcut_key_up(handle, now, Utf8.Of(code)));
        public void Gamepad(ulong now, uint index, uint buttons, params float[] axes) =>
            Check(curbcut_gamepad(handle, now, index, buttons, axes, (uint)axes.Length));
        public void GamepadGone(ulong now, uint index) => Check(curbcut_gamepad_gone(handle, now, index));
        public void Pointer(ulong now, uint button, Phase phase, string target) =>
            Check(curbcut_pointer(handle, now, button, phase, Utf8.Of(target)));
        public void Position(ulong now, float x, float y) => Check(curbcut_position(handle, now, x, y));
        public void Activate(ulong now, string id) => Check(curbcut_activate(handle, now, Utf8.Of(id)));
        public void SpeechEnded(ulong now, uint number) => Check(curbcut_speech_ended(handle, now, number));
        public void Tell(ulong now, Tell what, string text = null) =>
            Check(curbcut_tell(handle, now, what, Utf8.Of(text)));

        public void Dispose()
        {
            if (handle != 0) Check(curbcut_close(handle));
            handle = 0;
        }

        static void Check(int status)
        {
            if (status != 0) throw new CurbcutException(status, Utf8.Read(curbcut_error()));
        }

        const string Library = "curbcut_c";
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)] static extern uint curbcut_version();
        [DllImport(Library, CallingConvention = C)] static extern IntPtr curbcut_error();
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_open(byte[] about, byte[] stored, byte[] setup, byte[] words, out ulong handle);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_poll(ulong handle, ulong now, out IntPtr next);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_close(ulong handle);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_add_language(ulong handle, byte[] language, byte[] file);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_phrase(ulong handle, byte[] key, byte[] blanks, Form form, out IntPtr phrase);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_show(ulong handle, byte[] screen);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_reply(ulong handle, byte[] reply);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_save(ulong handle, byte[] progress);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_progress(ulong handle, out IntPtr progress);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_define_map(ulong handle, uint map, byte[] plan);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_set_tiles(ulong handle, uint map, Layer layer, ushort[] cells, uint cellCount, uint column, uint row, uint width, uint height);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_key_down(ulong handle, ulong now, byte[] code, byte[] printed, KeyFlags flags);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_key_up(ulong handle, ulong now, byte[] code);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_gamepad(ulong handle, ulong now, uint index, uint buttons, float[] axes, uint axisCount);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_gamepad_gone(ulong handle, ulong now, uint index);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_pointer(ulong handle, ulong now, uint button, Phase phase, byte[] target);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_position(ulong handle, ulong now, float x, float y);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_activate(ulong handle, ulong now, byte[] id);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_speech_ended(ulong handle, ulong now, uint number);
        [DllImport(Library, CallingConvention = C)] static extern int curbcut_tell(ulong handle, ulong now, Tell what, byte[] text);
    }

    // By hand, since an older runtime has no UTF-8 marshalling and would use the system's code page.
    static class Utf8
    {
        public static byte[] Of(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string Read(IntPtr text)
        {
            int length = 0;
            while (text != IntPtr.Zero && Marshal.ReadByte(text, length) != 0) length++;
            return Encoding.UTF8.GetString(Copy(text, length));
        }

        public static byte[] Copy(IntPtr from, int length)
        {
            var bytes = new byte[length];
            if (length > 0) Marshal.Copy(from, bytes, 0, length);
            return bytes;
        }
    }
}
