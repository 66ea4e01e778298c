// Drives every function of Curbcut.cs as a mod would, polling once a frame on simulated time.

using System;
using System.Collections.Generic;
using System.Text;
using Curbcut;

static class Mod
{
    const string About = "{\"id\": \"cafe\", \"title\": \"Café\"}";
    const string Menu = @"{""id"": ""menu"", ""title"": ""Café"", ""items"": [
        {""id"": ""tea"", ""label"": ""Tea""}, {""id"": ""cake"", ""label"": ""Gâteau""}]}";

    static Engine engine;
    static ulong now = 90000;
    static string stored;
    static readonly List<string> seen = new List<string>();

    static void Update()
    {
        Event next;
        while (engine.Poll(now, out next))
        {
            switch (next.Kind)
            {
                case Kind.Action:
                    seen.Add($"{next.Name} {next.Id} {next.Column} {next.Row} {next.Value}");
                    engine.Reply("{\"say\": \"Coming up\", \"sound\": \"score\"}");
                    break;
                case Kind.Speak:
                    seen.Add($"voice {next.Text} {next.Volume}");
                    engine.SpeechEnded(now, next.Number);
                    break;
                case Kind.Sound:
                    seen.Add($"sound {next.Name} {Encoding.ASCII.GetString(next.Wav, 8, 4)}");
                    break;
                case Kind.Store:
                    stored = next.Text;
                    break;
                default:
                    seen.Add($"{next.Kind} {next.Text}");
                    break;
            }
        }
    }

    static void Run(ulong millis)
    {
        for (ulong end = now + millis; now < end; now += 16) Update();
    }

    static void Tap(string code)
    {
        engine.KeyDown(now, code);
        Run(80);
        engine.KeyUp(now, code);
    }

    static void Expect(params string[] lines)
    {
        Run(400);
        foreach (string line in lines)
        {
            if (!seen.Contains(line)) throw new Exception($"no \"{line}\" in:\n{string.Join("\n", seen)}");
        }
        seen.Clear();
    }

    static void PlayWithOneSwitch()
    {
        engine.Show(Menu);
        Run(1600);
        Tap("Enter");
        Expect("voice Café 100", "Highlight Gâteau", "choose cake 0 0 0", "sound score WAVE");
        engine.Save("{\"cakes\": 1}");
        engine.Tell(now, Tell.Hidden);
        Update();
    }

    static void PlayWithOtherDevices()
    {
        engine.Show(Menu);
        engine.Gamepad(now, 0, 0, 0f, 0f);
        engine.Gamepad(now, 0, 0, 0f, 1f);
        engine.GamepadGone(now, 0);
        Expect("Announce Gâteau");
        engine.Pointer(now, Engine.Touch, Phase.Down, "tea");
        engine.Pointer(now, Engine.Touch, Phase.Up, "tea");
        engine.Activate(now, "cake");
        Expect("choose tea 0 0 0", "choose cake 0 0 0");
    }

    static void Explore()
    {
        engine.DefineMap(1, @"{""width"": 2, ""height"": 1, ""kinds"": {
            ""tree"": {""name"": ""Tree"", ""one"": ""tree"", ""several"": ""trees""}}}");
        engine.SetTiles(1, Layer.Region, new ushort[] { Engine.None, 0 }, 0, 0, 2, 1);
        engine.Show(@"{""id"": ""wood"", ""title"": ""Wood"", ""map"":
            {""id"": ""wood"", ""tiles"": 1, ""regions"": [{""name"": ""Wood""}], ""chop"": [""tree""]}}");
        Tap("KeyC");
        Expect("at chop 1 0 0");
    }

    static void PlayInJapanese()
    {
        engine.AddLanguage("en", "title = Cafe\ncakes = { $count } cakes");
        engine.AddLanguage("ja", "title = 喫茶店\ncakes = ケーキ{ $count }個");
        seen.Add(engine.Phrase("cakes", "{\"count\": 1200}"));
        engine.Show("{\"id\": \"menu\", \"title\": " + engine.Phrase("title", form: Form.Json) + "}");
        Expect("ケーキ1,200個", "View 喫茶店", "voice 喫茶店。 100");
    }

    static void Main()
    {
        using (engine = new Engine(About, setup: "speech=voice&lang=ja")) PlayInJapanese();
        using (engine = new Engine(About, setup: "scheme=one-switch&scan=1000")) PlayWithOneSwitch();
        using (engine = new Engine(About, stored)) seen.Add(engine.Progress + Engine.Version);
        if (!seen.Contains("{\"cakes\":1}2")) throw new Exception("the progress was lost");
        using (engine = new Engine(About, setup: "scheme=direct"))
        {
            PlayWithOtherDevices();
            Explore();
            try { engine.Show("{\"id\": \"menu\"}"); }
            catch (CurbcutException mistake) { seen.Add($"{mistake.Status} {mistake.Message}"); }
            Expect("3 screen: title is missing; give a string");
        }
    }
}
