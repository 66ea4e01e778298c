// Runs the manual's loop, which takes the place of the marked line, among stand-ins for a game's own.

using System;
using System.Collections.Generic;
using Curbcut;

static class Manual
{
    class Button { public Action onClick; }
    class ScreenReader { public string Said = ""; public void Say(string text, bool interrupt) => Said += text; }
    static class Debug { public static void LogWarning(string text) => throw new Exception(text); }

    static void Main()
    {
        bool isRung = false;
        var buttons = new Dictionary<string, Button> { ["ring"] = new Button { onClick = () => isRung = true } };
        var screenReader = new ScreenReader();
        using (var engine = new Engine("{\"id\": \"bell\", \"title\": \"Bell\"}", setup: "scheme=direct&speech=reader"))
        {
            engine.Show("{\"id\": \"tower\", \"title\": \"Tower\", \"items\": [{\"id\": \"ring\", \"label\": \"Ring\"}]}");
            for (ulong now = 0; now < 2000; now += 10)
            {
                if (now == 1000) engine.Activate(now, "ring");
                // THE SAMPLE
            }
        }
        if (!isRung || !screenReader.Said.Contains("Ring")) throw new Exception($"rung: {isRung}; said: {screenReader.Said}");
    }
}
