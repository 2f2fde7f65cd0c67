export interface Potion {
  id: string;
  name: string;
  ip: number;
}

export const POTIONS: Potion[] = [
  { id: "quillwater", name: "Quillwater", ip: 100 },
  { id: "owlbrew", name: "Owlbrew", ip: 200 },
  { id: "inkcordial", name: "Inkcordial", ip: 300 },
  { id: "lampoil", name: "Lampoil", ip: 450 },
  { id: "sagefire", name: "Sagefire", ip: 700 },
];
