turn-two-numberings = De notatie telt langs de route van { colour }; deze zinnen gebruiken de nummers op de afbeelding.
