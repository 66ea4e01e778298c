import { mount } from "svelte";
import Pairs from "./Pairs.svelte";

mount(Pairs, { target: document.getElementById("app")! });
